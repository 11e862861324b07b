title: "Print a greeting"
outputOnly: true

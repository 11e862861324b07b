#error This reference is broken on purpose.

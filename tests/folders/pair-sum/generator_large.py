import random
import sys

print(random.Random(int(sys.argv[1])).randint(1000, 999_999))

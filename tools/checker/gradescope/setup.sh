#!/bin/sh
# Gradescope runs this once, as root, to make the image that grades each submission.
set -eu
source=${AUTOGRADER:-/autograder}/source
lab=$(cat "$source/lab.txt")

# The checker and the lab's trials are all that it takes.
sh "$source/course/voxlab" setup --checker
cmake -S "$source/course" -B "$source/course/build" -G Ninja -DVOXLAB_ONLY_CHECKER=ON
cmake --build "$source/course/build" --parallel 1 --target voxlab_labs "trials_$lab"

# Students' code runs as `nobody`, who may read the course but not the right answers.
chmod -R a+rX "$source"
chmod 700 "$source/course/tools/labs/$lab/stored"

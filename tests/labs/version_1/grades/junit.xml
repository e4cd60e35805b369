<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="06_cpu_raycaster">
  <testsuite name="Bo Li_7_assignsubmission_file" tests="5" failures="4">
    <testcase classname="Bo Li_7_assignsubmission_file" name="cylinder"><failure>   input: a ray from (-4, -1, 1) along (1, 0, 0), and a cylinder at (1, -1, 1) of radius 2.25 and half height 1.5
expected: (2.75, 7.25)
   yours: (0, 1e+30)</failure></testcase>
    <testcase classname="Bo Li_7_assignsubmission_file" name="trilinear"><failure>   input: (5, 1, 1) nodes holding (7, 3, 8, 3, 7), at (0.35, 0.3, 0.8)
expected: 5
   yours: 3</failure></testcase>
    <testcase classname="Bo Li_7_assignsubmission_file" name="sobel"><failure>   input: values that rise by (3, 2, 4) from node to node, spaced (1, 1, 1), at node (1, 1, 1)
expected: (3, 2, 4)
   yours: (0, 0, 0)</failure></testcase>
    <testcase classname="Bo Li_7_assignsubmission_file" name="merge"></testcase>
    <testcase classname="Bo Li_7_assignsubmission_file" name="tricubic"><failure>   input: (5, 1, 1) nodes holding (7, 3, 8, 3, 7), at (0.35, 0.3, 0.8)
expected: 4.832
   yours: 3</failure></testcase>
  </testsuite>
  <testsuite name="Bo Li_7_assignsubmission_onlinetext" tests="5" failures="5">
    <testcase classname="Bo Li_7_assignsubmission_onlinetext" name="cylinder"><failure>The file 1_cylinder.cpp is missing.
</failure></testcase>
    <testcase classname="Bo Li_7_assignsubmission_onlinetext" name="trilinear"><failure>The file 2_trilinear.cpp is missing.
</failure></testcase>
    <testcase classname="Bo Li_7_assignsubmission_onlinetext" name="sobel"><failure>The file 3_sobel.cpp is missing.
</failure></testcase>
    <testcase classname="Bo Li_7_assignsubmission_onlinetext" name="merge"><failure>The file 4_merge.cpp is missing.
</failure></testcase>
    <testcase classname="Bo Li_7_assignsubmission_onlinetext" name="tricubic"><failure>The file 5_tricubic.cpp is missing.
</failure></testcase>
  </testsuite>
  <testsuite name="ada_101_5001_lab" tests="5" failures="4">
    <testcase classname="ada_101_5001_lab" name="cylinder"><failure>   input: a ray from (-4, -1, 1) along (1, 0, 0), and a cylinder at (1, -1, 1) of radius 2.25 and half height 1.5
expected: (2.75, 7.25)
   yours: (0, 1e+30)</failure></testcase>
    <testcase classname="ada_101_5001_lab" name="trilinear"><failure>   input: (5, 1, 1) nodes holding (7, 3, 8, 3, 7), at (0.35, 0.3, 0.8)
expected: 5
   yours: 3</failure></testcase>
    <testcase classname="ada_101_5001_lab" name="sobel"><failure>   input: values that rise by (3, 2, 4) from node to node, spaced (1, 1, 1), at node (1, 1, 1)
expected: (3, 2, 4)
   yours: (0, 0, 0)</failure></testcase>
    <testcase classname="ada_101_5001_lab" name="merge"></testcase>
    <testcase classname="ada_101_5001_lab" name="tricubic"><failure>   input: (5, 1, 1) nodes holding (7, 3, 8, 3, 7), at (0.35, 0.3, 0.8)
expected: 4.832
   yours: 3</failure></testcase>
  </testsuite>
  <testsuite name="cy" tests="5" failures="4">
    <testcase classname="cy" name="cylinder"><failure>   input: a ray from (-4, -1, 1) along (1, 0, 0), and a cylinder at (1, -1, 1) of radius 2.25 and half height 1.5
expected: (2.75, 7.25)
   yours: (0, 1e+30)</failure></testcase>
    <testcase classname="cy" name="trilinear"><failure>   input: (5, 1, 1) nodes holding (7, 3, 8, 3, 7), at (0.35, 0.3, 0.8)
expected: 5
   yours: 3</failure></testcase>
    <testcase classname="cy" name="sobel"><failure>   input: values that rise by (3, 2, 4) from node to node, spaced (1, 1, 1), at node (1, 1, 1)
expected: (3, 2, 4)
   yours: (0, 0, 0)</failure></testcase>
    <testcase classname="cy" name="merge"></testcase>
    <testcase classname="cy" name="tricubic"><failure>   input: (5, 1, 1) nodes holding (7, 3, 8, 3, 7), at (0.35, 0.3, 0.8)
expected: 4.832
   yours: 3</failure></testcase>
  </testsuite>
</testsuites>

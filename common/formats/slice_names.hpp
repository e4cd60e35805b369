// What the names of the pictures in a folder say about which are slices of one volume.
#pragma once

#include "base/files.hpp"

namespace voxlab {

/// In order of name, with slice2 before slice10.
void sort_by_name(std::vector<Path>& files);

/// Files whose names differ only in a slice's number stay together, in order. Other words, or other
/// numbers, as in `c1_z007` and `c2_z007`, make other stacks. If most of the names have nothing in
/// common, they are all one stack.
std::vector<std::vector<Path>> stacks_by_name(std::vector<Path> files);

/// Whether the numbers in a stack's names skip any.
bool has_missing_number(const std::vector<Path>& stack);

}  // namespace voxlab

// What a binary space partitioning tree holds. main.cpp grows one, and walks it.
#pragma once

#include <algorithm>

#include "visibility/polygon.hpp"

namespace voxlab {

struct BspNode {
    Plane plane;
    Polygons polygons;  ///< All that lie in the plane, in the order in which they were given.
    int front = -1;     ///< The child's place in the tree, or -1 if that side is empty.
    int back = -1;
};

/// The nodes in the order in which they were made. The first is the root.
using BspTree = std::vector<BspNode>;

/// The polygons of some nodes, in that order.
inline Polygons polygons_of(const BspTree& tree, const std::vector<int>& nodes) {
    Polygons all;
    for (const int node : nodes) {
        all.insert(all.end(), tree[node].polygons.begin(), tree[node].polygons.end());
    }
    return all;
}

inline std::size_t piece_count(const BspTree& tree) {
    std::size_t count = 0;
    for (const BspNode& node : tree) count += node.polygons.size();
    return count;
}

inline int level_count(const BspTree& tree, int node = 0) {
    if (node < 0 || tree.empty()) return 0;
    return 1 + std::max(level_count(tree, tree[node].front), level_count(tree, tree[node].back));
}

}  // namespace voxlab

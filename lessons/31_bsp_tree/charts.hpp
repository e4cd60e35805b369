// A BSP tree as a floor plan and as a diagram.
#pragma once

#include "bsp_tree.hpp"
#include "ui/overlay.hpp"

namespace voxlab {

class TreeCharts {
public:
    TreeCharts() = default;

    /// `floor` is the part of the world's x and y that the plan shows. If the tree is `lettered`,
    /// a node is named after its polygon's tag: A for 0, or A1, A2, ... if that was cut.
    TreeCharts(const BspTree& tree, Rect floor, bool lettered);

    /// `done` lists the nodes that are shown in colour. The last is marked if `mark_last`.
    void draw_plan(const Overlay& pane, const std::vector<int>& done, bool mark_last,
                   glm::vec2 eye) const;
    void draw_tree(const Overlay& pane, const std::vector<int>& done, bool mark_last) const;

    const std::string& name(int node) const { return nodes_[node].name; }

private:
    struct Stroke {
        glm::vec2 from;
        glm::vec2 to;
        glm::vec4 color;
    };

    struct Node {
        int parent = -1;
        int level = 0;
        int column = 0;  ///< Its whole back subtree is to the left, and its front to the right.
        int descendants = 0;  ///< Itself included.
        std::string name;
        glm::vec4 color{1};
        glm::vec2 normal{0};
        std::vector<Stroke> walls;  ///< Its polygons, from above.
        std::vector<Stroke> cut;    ///< Its plane, as far as that divides the node's own region.
    };

    int lay_out(const BspTree& tree, int place, int parent, int first_column,
                const Polygon& region);

    std::vector<Node> nodes_;
    Rect floor_;
    int levels_ = 0;
};

}  // namespace voxlab

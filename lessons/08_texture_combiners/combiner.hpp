// Telling one texture unit what to compute.
#pragma once

#include <GL/glew.h>

#include <array>
#include <glm/glm.hpp>

/// One input of a combiner: GL_PREVIOUS (the result of the unit before), GL_TEXTUREn,
/// GL_CONSTANT (this unit's own colour) or GL_PRIMARY_COLOR (that of glColor).
struct Operand {
    GLenum source = GL_PREVIOUS;
    bool use_alpha = false;  ///< Take its alpha in place of its red, green and blue.
};

/// A unit works out colour and alpha separately, each by one `function` of up to three operands.
struct Operation {
    GLenum function = GL_REPLACE;
    std::array<Operand, 3> operands{};
    float scale = 1;  ///< 1, 2 or 4.
};

/// Switches `unit` on. It needs a texture bound to it, even if no operand reads that.
void combine(int unit, const Operation& color, const Operation& alpha,
             glm::vec4 constant = glm::vec4(0));

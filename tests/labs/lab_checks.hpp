// What must hold of every lab.
#pragma once

#include "checker/solutions.hpp"
#include "checker/verdict.hpp"
#include "kit/opengl_trial.hpp"
#include "support/lessons.hpp"

namespace voxlab {

/// The starter scores nothing, and each solution that is written another way scores in full. Each
/// known mistake loses its task's points and is named, for the students' inputs and for the
/// grader's. The solved program draws the handout's pictures.
void check_lab(const std::string& name);

/// The solutions score in full as `grade` runs them. With no sandbox here, the test is skipped.
void check_lab_in_sandbox(const std::string& name);
void require_sandbox();

/// The value of a GLSL expression of `count` numbers, which calls into one of a lab's solved files.
/// `definitions` supply the functions that it was told it could call.
glm::vec4 solution_gives(const std::string& lab_name, const std::string& file,
                         const std::string& expression, int count = 1,
                         const std::string& definitions = "",
                         const std::map<std::string, std::function<Texture()>>& samplers = {});

}  // namespace voxlab

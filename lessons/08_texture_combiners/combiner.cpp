#include "combiner.hpp"

void combine(int unit, const Operation& color, const Operation& alpha, glm::vec4 constant) {
    // Some drivers stop clamping each unit's result to 0 to 1 when the picture holds floats.
    if (GLEW_ARB_color_buffer_float) glClampColorARB(GL_CLAMP_FRAGMENT_COLOR, GL_TRUE);

    glActiveTexture(GL_TEXTURE0 + unit);
    glEnable(GL_TEXTURE_2D);
    glTexEnvi(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, GL_COMBINE);
    glTexEnvi(GL_TEXTURE_ENV, GL_COMBINE_RGB, color.function);
    glTexEnvi(GL_TEXTURE_ENV, GL_COMBINE_ALPHA, alpha.function);
    for (int i = 0; i < 3; ++i) {
        glTexEnvi(GL_TEXTURE_ENV, GL_SRC0_RGB + i, color.operands[i].source);
        glTexEnvi(GL_TEXTURE_ENV, GL_SRC0_ALPHA + i, alpha.operands[i].source);
        glTexEnvi(GL_TEXTURE_ENV, GL_OPERAND0_RGB + i,
                  color.operands[i].use_alpha ? GL_SRC_ALPHA : GL_SRC_COLOR);
    }
    glTexEnvf(GL_TEXTURE_ENV, GL_RGB_SCALE, color.scale);
    glTexEnvf(GL_TEXTURE_ENV, GL_ALPHA_SCALE, alpha.scale);
    glTexEnvfv(GL_TEXTURE_ENV, GL_TEXTURE_ENV_COLOR, &constant.r);
}

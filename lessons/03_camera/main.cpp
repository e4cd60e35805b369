// Lesson 03: a robot arm made of one cube and a stack of matrices, seen through a camera.
#include "app/lesson.hpp"
#include "fixed_pipeline/matrices.hpp"
#include "props.hpp"

using namespace voxlab;

class RobotArm : public Lesson {
public:
    RobotArm() {
        settings.add("projection", projection, {"perspective", "parallel"},
                     "Whether distant things look smaller");
        settings.add("depth_test", depth_test, "Keep the nearest fragment, not the latest");
        settings.add("waist", waist, {-180, 180}, "The turn of the whole arm, in degrees");
        settings.add("shoulder", shoulder, {-90, 90}, "The bend of the first joint");
        settings.add("elbow", elbow, {-140, 140}, "The bend of the second joint");
        settings.add("wrist", wrist, {-180, 180}, "The twist of the hand");
        settings.add("grip", grip, {0, 60}, "How far the fingers are spread");
        orbit(camera);
    }

    void draw(const Frame& frame) override {
        frame.clear(ink::paper);  // This also clears the depth buffer, to "nothing yet".
        if (depth_test) glEnable(GL_DEPTH_TEST);

        Camera lens = camera;
        if (projection == Projection::parallel) {
            lens.height = camera.height_at_target();  // The same size at the target, either way.
            lens.eye -= 20.0f * lens.forward();       // Changes nothing but what is behind us.
        }
        load_camera(frame, lens);  // Fills OpenGL's projection and modelview matrices.
        draw_arm();
        draw_hall();
    }

protected:
    enum class Projection { perspective, parallel };

    /// Each part is drawn at the origin. The calls before it have carried the origin there.
    void draw_arm() const {
        glPushMatrix();
        glRotatef(waist, 0, 0, 1);
        draw_box({1.4f, 1.4f, 0.5f}, ink::blue);

        glTranslatef(0, 0, 0.5f);
        glRotatef(shoulder, 0, 1, 0);
        draw_limb(2, 0.5f, ink::orange);
        glRotatef(elbow, 0, 1, 0);
        draw_limb(1.5f, 0.38f, ink::green);
        glRotatef(wrist, 0, 0, 1);

        for (int finger = 0; finger < 3; ++finger) {
            glPushMatrix();  // Remember the wrist, ...
            glRotatef(120.0f * finger, 0, 0, 1);
            glTranslatef(0.15f, 0, 0.05f);
            glRotatef(grip, 0, 1, 0);
            draw_limb(0.5f, 0.14f, ink::pink);
            glRotatef(-50, 0, 1, 0);
            draw_limb(0.4f, 0.1f, ink::pink);
            glPopMatrix();  // ... and go back to it for the next finger.
        }
        glPopMatrix();
    }

    /// A hinge and a bar. It leaves the origin at the bar's far end.
    static void draw_limb(float length, float width, glm::vec3 color) {
        draw_box_at({0, 0, -0.6f * width}, glm::vec3(1.2f, 1.6f, 1.2f) * width, ink::white);
        draw_box({width, width, length}, color);
        glTranslatef(0, 0, length);
    }

    Camera camera{.eye = {1.8f, -8.4f, 4.0f}, .target = {0, 0, 1.15f}, .fov = 40};
    Projection projection = Projection::perspective;
    bool depth_test = true;
    float waist = -15;
    float shoulder = -32;
    float elbow = 108;
    float wrist = 20;
    float grip = 45;
};

int main(int argc, char** argv) {
    return run_lesson<RobotArm>(argc, argv, {"The camera", Pipeline::fixed, {900, 600}});
}

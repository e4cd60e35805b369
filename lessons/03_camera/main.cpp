// Lesson 03: a robot arm made of one cube and a stack of matrices, seen through a camera.
#include "app/lesson.hpp"
#include "fixed_pipeline/matrices.hpp"
#include "props.hpp"
#include "scene/orbit.hpp"

using namespace voxlab;

class RobotArm : public Lesson {
public:
    RobotArm() {
        settings.add("projection", projection_, {"perspective", "parallel", "both"},
                     "Whether distant things look smaller");
        settings.add("depth_test", depth_test_, "Keep the nearest fragment, not the latest");
        settings.add("waist", waist_, {-180, 180}, "The turn of the whole arm, in degrees");
        settings.add("shoulder", shoulder_, {-90, 90}, "The bend of the first joint");
        settings.add("elbow", elbow_, {-140, 140}, "The bend of the second joint");
        settings.add("wrist", wrist_, {-180, 180}, "The twist of the hand");
        settings.add("grip", grip_, {0, 60}, "How far the fingers are spread");
        orbit(camera_);
    }

    void draw(const Frame& frame) override {
        frame.clear(ink::paper);  // This also clears the depth buffer, to "nothing yet".
        if (depth_test_) glEnable(GL_DEPTH_TEST);
        if (projection_ == Projection::both) {
            draw_world(frame.pane(Rect{}.cell(0, 2)), false);
            draw_world(frame.pane(Rect{}.cell(1, 2)), true);
        } else {
            draw_world(frame, projection_ == Projection::parallel);
        }
    }

    void annotate(const Overlay& overlay) override {
        if (projection_ != Projection::both) return;
        overlay.pane(Rect{}.cell(0, 2)).title("Perspective");
        overlay.pane(Rect{}.cell(1, 2)).title("Parallel");
    }

private:
    enum class Projection { perspective, parallel, both };

    void draw_world(const Frame& frame, bool parallel) const {
        Camera camera = fitted_to_pane(camera_, frame.aspect());
        if (parallel) {
            camera.height = camera.height_at_target();  // The same size at the target, either way.
            camera.eye -= 20.0f * camera.forward();     // Changes nothing but what is behind us.
        }
        load_camera(frame, camera);
        draw_arm();
        draw_hall();
    }

    /// Each part is drawn at the origin. The calls before it have carried the origin there.
    void draw_arm() const {
        glPushMatrix();
        glRotatef(waist_, 0, 0, 1);
        draw_box({1.4f, 1.4f, 0.5f}, ink::blue);

        glTranslatef(0, 0, 0.5f);
        glRotatef(shoulder_, 0, 1, 0);
        draw_limb(2, 0.5f, ink::orange);
        glRotatef(elbow_, 0, 1, 0);
        draw_limb(1.5f, 0.38f, ink::green);
        glRotatef(wrist_, 0, 0, 1);

        for (int finger = 0; finger < 3; ++finger) {
            glPushMatrix();  // Remember the wrist, ...
            glRotatef(120.0f * finger, 0, 0, 1);
            glTranslatef(0.15f, 0, 0.05f);
            glRotatef(grip_, 0, 1, 0);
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

    Camera camera_{.eye = {1.8f, -8.4f, 4.0f}, .target = {0, 0, 1.15f}, .fov = 40};
    Projection projection_ = Projection::perspective;
    bool depth_test_ = true;
    float waist_ = -15;
    float shoulder_ = -32;
    float elbow_ = 108;
    float wrist_ = 20;
    float grip_ = 45;
};

int main(int argc, char** argv) {
    return run_lesson<RobotArm>(argc, argv, {"The camera", Pipeline::fixed, {900, 600}});
}

// Lesson 36: a whole GPU ray caster, with nothing but GLUT, GLEW and GLM.
// Drag to turn, roll the wheel to zoom, press 1 to 5 for the stages, and Esc to quit.
#include <GL/glew.h>
// GLEW must come before any other OpenGL header.
#include <GL/freeglut.h>

#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <glm/glm.hpp>
#include <glm/gtc/matrix_transform.hpp>
#include <iostream>
#include <string>
#include <vector>

using Path = std::filesystem::path;

/// A texture, and the framebuffer through which we draw into it.
struct Target {
    GLuint texture = 0, framebuffer = 0;
};

/// GLUT's callbacks take no arguments of ours, so all that they share is in this one global.
struct State {
    GLuint box_program = 0, ray_program = 0;
    Target entry, exit;
    glm::vec3 box_size{1};        // The world's unit is one voxel.
    glm::ivec2 window{800, 600};  // in pixels
    glm::vec2 angles{-35, 10};    // of the eye, in degrees: round the z axis, and upwards
    float distance = 1.45f;       // from the eye to the box's centre, in diagonals of the box
    glm::ivec2 mouse{0};
    bool dragging = false;
    int stage = 5;  // what to show: see raycast.frag
} state;

/// Each texture stays bound to a texture unit of its own for the whole run.
enum Unit { volume_unit, entry_unit, exit_unit };

[[noreturn]] void fail(const Path& subject, const std::string& cause) {
    std::cerr << subject.string() << ": " << cause << '\n';
    std::exit(1);
}

// ---- 1. The file --------------------------------------------------------------------------------

std::string read_file(const Path& path) {
    std::error_code error;
    const std::uintmax_t length = std::filesystem::file_size(path, error);
    if (error) fail(path, error.message());
    std::string bytes(length, '\0');
    std::ifstream file(path, std::ios::binary);
    if (!file.read(bytes.data(), std::ssize(bytes))) fail(path, "cannot be read");
    return bytes;
}

struct Volume {
    glm::ivec3 size;
    std::vector<float> values;  // x runs fastest, then y, then z.
};

/// A .dat file is a list of 16-bit numbers, low byte first: three sizes, then the voxels.
Volume read_volume(const Path& path) {
    const std::string bytes = read_file(path);
    const auto number = [&](std::size_t i) {
        return (bytes[2 * i] & 255) + 256 * (bytes[2 * i + 1] & 255);
    };
    if (bytes.size() < 6) fail(path, "is too short to be a .dat volume");
    const glm::ivec3 size(number(0), number(1), number(2));
    const std::uint64_t count = static_cast<std::uint64_t>(size.x) * size.y * size.z;
    if (count == 0) fail(path, "has no voxels: one of its sizes is 0");
    if (bytes.size() != 6 + 2 * count) {
        const std::string needed = std::to_string(6 + 2 * count);
        fail(path, "is cut short or is not a .dat volume: its sizes need " + needed + " bytes");
    }
    std::vector<float> values(count);
    for (std::size_t i = 0; i < count; ++i) values[i] = number(3 + i);
    return {size, std::move(values)};
}

// ---- 2. Textures and framebuffers ---------------------------------------------------------------

/// Makes a texture with no texels yet, and leaves it bound to `unit`.
GLuint make_texture(Unit unit, GLenum kind, GLint filter) {
    GLuint texture = 0;
    glGenTextures(1, &texture);
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(kind, texture);
    glTexParameteri(kind, GL_TEXTURE_MIN_FILTER, filter);  // The default needs mipmaps.
    glTexParameteri(kind, GL_TEXTURE_MAG_FILTER, filter);
    for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T, GL_TEXTURE_WRAP_R}) {
        glTexParameteri(kind, axis, GL_CLAMP_TO_EDGE);  // The default repeats the texture.
    }
    return texture;
}

void upload_volume(const Volume& volume) {
    make_texture(volume_unit, GL_TEXTURE_3D, GL_LINEAR);
    glTexImage3D(GL_TEXTURE_3D, 0, GL_R32F, volume.size.x, volume.size.y, volume.size.z, 0, GL_RED,
                 GL_FLOAT, volume.values.data());
    if (glGetError() != GL_NO_ERROR) fail("glTexImage3D", "this driver cannot hold the volume");
    state.box_size = volume.size;
}

/// Replaces `target` with one of the window's size. Deleting object 0, the first time, is allowed.
void remake_target(Target& target, Unit unit) {
    glDeleteFramebuffers(1, &target.framebuffer);
    glDeleteTextures(1, &target.texture);
    target.texture = make_texture(unit, GL_TEXTURE_2D, GL_NEAREST);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA32F, state.window.x, state.window.y, 0, GL_RGBA, GL_FLOAT,
                 nullptr);
    glGenFramebuffers(1, &target.framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, target.framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, target.texture, 0);
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        fail("framebuffer", "this driver cannot draw into a float texture of the window's size");
    }
}

// ---- 3. The box and the shaders -----------------------------------------------------------------

/// The cube from (0, 0, 0) to (1, 1, 1). Seen from outside, each triangle runs counter-clockwise.
void upload_box() {
    const glm::vec3 corners[] = {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {1, 1, 0},
                                 {0, 0, 1}, {1, 0, 1}, {0, 1, 1}, {1, 1, 1}};
    const GLuint triangles[] = {0, 4, 6, 0, 6, 2, 1, 3, 7, 1, 7, 5,   // x = 0 and x = 1
                                0, 1, 5, 0, 5, 4, 2, 6, 7, 2, 7, 3,   // y = 0 and y = 1
                                0, 2, 3, 0, 3, 1, 4, 5, 7, 4, 7, 6};  // z = 0 and z = 1
    GLuint vertex_array = 0, buffers[2] = {};
    glGenVertexArrays(1, &vertex_array);
    glBindVertexArray(vertex_array);  // It stays bound: the box is all that we ever draw.
    glGenBuffers(2, buffers);
    glBindBuffer(GL_ARRAY_BUFFER, buffers[0]);
    glBufferData(GL_ARRAY_BUFFER, sizeof corners, corners, GL_STATIC_DRAW);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffers[1]);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, sizeof triangles, triangles, GL_STATIC_DRAW);
    glVertexAttribPointer(0, 3, GL_FLOAT, GL_FALSE, 0, nullptr);  // `corner` in box.vert
    glEnableVertexAttribArray(0);
}

GLuint compile_shader(GLenum kind, const Path& path) {
    const std::string source = read_file(path);
    const char* text = source.c_str();
    const GLuint shader = glCreateShader(kind);
    glShaderSource(shader, 1, &text, nullptr);
    glCompileShader(shader);

    GLint compiled = GL_FALSE;
    char log[4096] = "";
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    glGetShaderInfoLog(shader, sizeof log, nullptr, log);
    if (!compiled) fail(path, std::string("does not compile:\n") + log);
    return shader;
}

GLuint link_program(const Path& vertex_shader, const Path& fragment_shader) {
    const GLuint program = glCreateProgram();
    glAttachShader(program, compile_shader(GL_VERTEX_SHADER, vertex_shader));
    glAttachShader(program, compile_shader(GL_FRAGMENT_SHADER, fragment_shader));
    glLinkProgram(program);

    GLint linked = GL_FALSE;
    char log[4096] = "";
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    glGetProgramInfoLog(program, sizeof log, nullptr, log);
    if (!linked) fail(fragment_shader, std::string("does not link:\n") + log);
    return program;
}

/// All that is done only once. The objects live until the context ends, which frees them.
void set_up(const Volume& volume, const Path& folder) {
    upload_volume(volume);
    upload_box();
    state.box_program = link_program(folder / "box.vert", folder / "box.frag");
    state.ray_program = link_program(folder / "box.vert", folder / "raycast.frag");
    glEnable(GL_CULL_FACE);
}

// ---- 4. The three passes ------------------------------------------------------------------------

/// One pass: clears `framebuffer`, and draws the box into it without the `culled` faces.
void draw_box(GLuint framebuffer, glm::vec3 clear_color, GLenum culled) {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glViewport(0, 0, state.window.x, state.window.y);
    glClearColor(clear_color.r, clear_color.g, clear_color.b, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    glCullFace(culled);
    glDrawElements(GL_TRIANGLES, 36, GL_UNSIGNED_INT, nullptr);
}

void draw_picture(GLuint framebuffer) {
    // The box's centre is the world's origin, and z is up. At angles (0, 0) the eye is on +y.
    const float diagonal = glm::length(state.box_size);
    const float turn = glm::radians(state.angles.x), rise = glm::radians(state.angles.y);
    const glm::vec3 to_eye(-std::sin(turn), std::cos(turn), std::tan(rise));
    const glm::vec3 eye = state.distance * diagonal * glm::normalize(to_eye);
    const float aspect = static_cast<float>(state.window.x) / state.window.y;
    const glm::mat4 box_to_clip =
        glm::perspective(glm::radians(30.0f), aspect, diagonal / 1000, diagonal * 100) *
        glm::lookAt(eye, glm::vec3(0), glm::vec3(0, 0, 1)) *
        glm::scale(glm::translate(glm::mat4(1), -state.box_size / 2.0f), state.box_size);

    // Passes 1 and 2. An eye inside the box sees no front face, so its rays start at the eye:
    // we clear the textures to the eye's position.
    const glm::vec3 eye_in_box = eye / state.box_size + 0.5f;
    glUseProgram(state.box_program);
    glUniformMatrix4fv(glGetUniformLocation(state.box_program, "box_to_clip"), 1, GL_FALSE,
                       &box_to_clip[0][0]);
    draw_box(state.entry.framebuffer, eye_in_box, GL_BACK);
    draw_box(state.exit.framebuffer, eye_in_box, GL_FRONT);

    // Pass 3. The back faces cover exactly those pixels whose rays meet the box.
    const glm::vec3 background(0.08f, 0.09f, 0.11f);
    const auto uniform = [](auto name) { return glGetUniformLocation(state.ray_program, name); };
    glUseProgram(state.ray_program);
    glUniformMatrix4fv(uniform("box_to_clip"), 1, GL_FALSE, &box_to_clip[0][0]);
    glUniform1i(uniform("volume"), volume_unit);  // A sampler holds the number of a unit.
    glUniform1i(uniform("entry_points"), entry_unit);
    glUniform1i(uniform("exit_points"), exit_unit);
    glUniform3fv(uniform("box_size"), 1, &state.box_size.x);
    glUniform3fv(uniform("background"), 1, &background.x);
    glUniform1f(uniform("step_length"), state.dragging ? 1.5f : 0.25f);  // quick, or fine
    glUniform1i(uniform("stage"), state.stage);
    draw_box(framebuffer, background, GL_FRONT);
}

// ---- 5. The window ------------------------------------------------------------------------------

void on_display() {
    draw_picture(0);  // Framebuffer 0 is the window.
    glutSwapBuffers();
}

/// GLUT also calls this once before the first picture.
void on_reshape(int width, int height) {
    state.window = glm::max(glm::ivec2(width, height), 1);  // A window's height can be 0.
    remake_target(state.entry, entry_unit);
    remake_target(state.exit, exit_unit);
}

void on_button(int button, int action, int x, int y) {
    constexpr int wheel_up = 3, wheel_down = 4;
    if (button == GLUT_LEFT_BUTTON) state.dragging = action == GLUT_DOWN;
    if (button == wheel_up && action == GLUT_DOWN) state.distance /= 1.1f;
    if (button == wheel_down && action == GLUT_DOWN) state.distance *= 1.1f;
    state.distance = glm::clamp(state.distance, 0.001f, 50.0f);
    state.mouse = {x, y};
    glutPostRedisplay();
}

void on_drag(int x, int y) {
    if (!state.dragging) return;
    const float degrees_per_pixel = 200.0f / state.window.y;
    state.angles += degrees_per_pixel * glm::vec2(state.mouse.x - x, y - state.mouse.y);
    state.angles.y = glm::clamp(state.angles.y, -89.0f, 89.0f);  // lookAt fails at the poles.
    state.mouse = {x, y};
    glutPostRedisplay();
}

void on_key(unsigned char key, int /*x*/, int /*y*/) {
    if (key == 27) glutLeaveMainLoop();  // Esc
    if (key >= '1' && key <= '5') state.stage = key - '0';
    glutPostRedisplay();
}

void open_window() {
    glutInitContextVersion(3, 3);
    glutInitContextProfile(GLUT_CORE_PROFILE);
    glutInitDisplayMode(GLUT_RGBA | GLUT_DOUBLE);
    glutInitWindowSize(state.window.x, state.window.y);
    glutCreateWindow("36_from_scratch - keys 1 to 5 show the stages");
    glewExperimental = GL_TRUE;  // Older versions of GLEW need this in a core context.
    if (glewInit() != GLEW_OK || !GLEW_VERSION_3_3) fail("GLEW", "cannot load OpenGL 3.3");
    glGetError();  // glewInit() may leave a harmless error. This clears it.

    glutDisplayFunc(on_display);
    glutReshapeFunc(on_reshape);
    glutMouseFunc(on_button);
    glutMotionFunc(on_drag);
    glutKeyboardFunc(on_key);
}

int main(int argc, char** argv) {
    const Path folder = Path(argv[0]).parent_path();  // The shaders lie beside the program.
    const Path head = folder / "../../datasets/small_head.dat";
    const Volume volume = read_volume(argc > 1 ? argv[1] : head);
    glutInit(&argc, argv);
    open_window();
    set_up(volume, folder);
    glutMainLoop();
    return 0;
}

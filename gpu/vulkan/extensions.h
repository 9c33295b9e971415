// The few extension calls that the binding lacks: drivers' names, surfaces, swapchains and the debug messenger.
// Their structures are spelt out in plain types, so that building needs no Vulkan SDK. Each wrapper
// takes the function's address first. Handles are 64 bits wide, and results are VkResult.
#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint32_t minImages, maxImages;
    uint32_t width, height, minWidth, minHeight, maxWidth, maxHeight;
    uint32_t maxLayers, transforms, currentTransform, compositeAlphas, usages;
} SurfaceLimits;

typedef struct { int32_t id; char name[256], note[256]; uint8_t conformance[4]; } Driver;

static inline Driver driverOf(void *call, uint64_t gpu) {
    enum { PROPERTIES_2 = 1000059001, DRIVER_PROPERTIES = 1000196000, PROPERTIES_BYTES = 824 };
    struct { int32_t type; void *next; Driver driver; } asked = {DRIVER_PROPERTIES, NULL, {0}};
    struct { int32_t type; void *next; uint64_t unread[PROPERTIES_BYTES / 8]; } properties = {PROPERTIES_2, &asked, {0}};
    ((void (*)(uint64_t, void *))call)(gpu, &properties);
    return asked.driver;
}

typedef struct { int32_t format, colourSpace; } SurfaceFormat;

static inline int32_t surfaceSupport(void *call, uint64_t gpu, uint32_t family, uint64_t surface, uint32_t *yes) {
    return ((int32_t (*)(uint64_t, uint32_t, uint64_t, uint32_t *))call)(gpu, family, surface, yes);
}

static inline int32_t surfaceLimits(void *call, uint64_t gpu, uint64_t surface, SurfaceLimits *limits) {
    return ((int32_t (*)(uint64_t, uint64_t, SurfaceLimits *))call)(gpu, surface, limits);
}

// list serves the calls that fill an array: a surface's formats and modes, and a swapchain's images.
static inline int32_t list(void *call, uint64_t parent, uint64_t object, uint32_t *count, void *items) {
    return ((int32_t (*)(uint64_t, uint64_t, uint32_t *, void *))call)(parent, object, count, items);
}

static inline void destroy(void *call, uint64_t parent, uint64_t object) {
    ((void (*)(uint64_t, uint64_t, void *))call)(parent, object, NULL);
}

typedef int32_t (*Create)(uint64_t parent, const void *info, const void *allocator, uint64_t *made);

static inline int32_t createSwapchain(void *call, uint64_t device, uint64_t surface, SurfaceLimits limits,
                                      SurfaceFormat format, uint32_t usage, int32_t mode, uint64_t old, uint64_t *made) {
    enum { SWAPCHAIN_CREATE_INFO = 1000001000 };
    struct {
        int32_t type; const void *next; uint32_t flags; uint64_t surface;
        uint32_t images; SurfaceFormat format; uint32_t width, height, layers, usage;
        int32_t sharing; uint32_t familyCount; const uint32_t *families;
        uint32_t transform, compositeAlpha; int32_t presentMode; uint32_t clipped; uint64_t old;
    } info = {
        .type = SWAPCHAIN_CREATE_INFO, .surface = surface, .images = limits.minImages, .format = format,
        .width = limits.width, .height = limits.height, .layers = 1, .usage = usage,
        .transform = limits.currentTransform,
        .compositeAlpha = limits.compositeAlphas & -limits.compositeAlphas, // opaque, where there is a choice
        .presentMode = mode, .clipped = 1, .old = old,
    };
    return ((Create)call)(device, &info, NULL, made);
}

typedef struct { int32_t result; uint32_t image; } Acquired;

static inline Acquired acquire(void *call, uint64_t device, uint64_t swapchain, uint64_t timeoutNs, uint64_t signal) {
    Acquired got = {0};
    got.result = ((int32_t (*)(uint64_t, uint64_t, uint64_t, uint64_t, uint64_t, uint32_t *))call)(
        device, swapchain, timeoutNs, signal, 0, &got.image);
    return got;
}

static inline int32_t present(void *call, uint64_t queue, uint64_t swapchain, uint32_t image, uint64_t wait) {
    enum { PRESENT_INFO = 1000001001 };
    struct {
        int32_t type; const void *next; uint32_t waitCount; const uint64_t *waits;
        uint32_t count; const uint64_t *swapchains; const uint32_t *images; int32_t *results;
    } info = {PRESENT_INFO, NULL, 1, &wait, 1, &swapchain, &image, NULL};
    return ((int32_t (*)(uint64_t, const void *))call)(queue, &info);
}

typedef struct {
    int32_t type; const void *next; uint32_t flags; const char *idName; int32_t id; const char *text;
} DebugMessage;

extern uint32_t onDebugMessage(uint32_t severity, uint32_t kinds, DebugMessage *message, uintptr_t listener);

static inline int32_t createMessenger(void *call, uint64_t instance, uintptr_t listener, uint64_t *made) {
    enum { MESSENGER_CREATE_INFO = 1000128004, WARNINGS_AND_ERRORS = 0x1100, VALIDATION_AND_PERFORMANCE = 6 };
    struct {
        int32_t type; const void *next; uint32_t flags, severities, kinds; void *callback; uintptr_t listener;
    } info = {MESSENGER_CREATE_INFO, NULL, 0, WARNINGS_AND_ERRORS, VALIDATION_AND_PERFORMANCE, onDebugMessage, listener};
    return ((Create)call)(instance, &info, NULL, made);
}

// synchronisationChecks is the VkValidationFeaturesEXT that turns them on.
static inline const void *synchronisationChecks(void) {
    enum { VALIDATION_FEATURES = 1000247000 };
    static const int32_t synchronisation = 4;
    static const struct {
        int32_t type; const void *next; uint32_t onCount; const int32_t *on; uint32_t offCount; const int32_t *off;
    } features = {VALIDATION_FEATURES, NULL, 1, &synchronisation, 0, NULL};
    return &features;
}

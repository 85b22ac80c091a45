// A stand-in Vulkan driver: lavapipe, but with a fault that it reports as a real driver would.
//
// Build it with `cc -shared -fPIC faulty_driver.c -ldl`, and name it in an ICD manifest. MOCK picks the fault:
//
//   lost_wait       The device is lost while the host waits for it.
//   lost_submit     The device is lost as work is submitted.
//   oom             The device has no memory left.
//   not_conformant  The driver's conformance version is 0.0.0.0.
//   miscompile      The kernels' constant 255.0 becomes 254.0, and nothing is reported.
//
// The first three begin at call number MOCK_AT of the function that fails, counted from 1, and last for MOCK_FOR calls,
// or for good.
// Vulkan's headers are not needed: the few types that matter are spelled out here.

#include <dlfcn.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { OUT_OF_DEVICE_MEMORY = -2, DEVICE_LOST = -4 };
enum { VULKAN_1_2_PROPERTIES = 52, DRIVER_PROPERTIES = 1000196000 };

// Every structure in a chain begins with a type and a link. Both of the types above go on like this.
struct properties {
    uint32_t type;
    struct properties *next;
    uint32_t driver_id;
    char driver_name[256], driver_info[256];
    uint8_t conformance_version[4];
};

struct shader {
    uint32_t type;
    void *next;
    uint32_t flags;
    size_t bytes;
    uint32_t *code;
};

typedef void *(*Lookup)(void *owner, const char *name);

// Lavapipe's own functions.
static Lookup real_device_lookup;
static int (*real_wait)(void *, void *, uint64_t);
static int (*real_counter)(void *, uint64_t, uint64_t *);
static int (*real_submit)(void *, uint32_t, void *, uint64_t);
static int (*real_allocate)(void *, void *, void *, void *);
static int (*real_compile)(void *, struct shader *, void *, void *);
static void (*real_properties)(void *, struct properties *);

static _Atomic int is_lost, calls;

static void *lavapipe(const char *name) {
    static void *library;
    if (!library) library = dlopen("libvulkan_lvp.so", RTLD_NOW);
    return dlsym(library, name);
}

static int has(const char *fault) {
    const char *chosen = getenv("MOCK");
    return chosen && !strcmp(chosen, fault);
}

// Counts a call that can have this fault, and says whether it does, on standard error too.
static int strikes(const char *fault) {
    const char *first = getenv("MOCK_AT"), *count = getenv("MOCK_FOR");
    if (!has(fault)) return 0;
    int since = ++calls - (first ? atoi(first) : 1);
    if (since < 0 || (count && since >= atoi(count))) return 0;
    fputs("the fault strikes\n", stderr);
    return 1;
}

static int faulty_wait(void *device, void *info, uint64_t timeout) {
    int result = real_wait(device, info, timeout);
    if (strikes("lost_wait")) is_lost = 1;
    return is_lost ? DEVICE_LOST : result;
}

static int faulty_counter(void *device, uint64_t semaphore, uint64_t *value) {
    return is_lost ? DEVICE_LOST : real_counter(device, semaphore, value);
}

static int faulty_submit(void *queue, uint32_t count, void *submissions, uint64_t fence) {
    if (strikes("lost_submit")) is_lost = 1;
    return is_lost ? DEVICE_LOST : real_submit(queue, count, submissions, fence);
}

static int faulty_allocate(void *device, void *info, void *allocator, void *memory) {
    return strikes("oom") ? OUT_OF_DEVICE_MEMORY : real_allocate(device, info, allocator, memory);
}

static int faulty_compile(void *device, struct shader *shader, void *allocator, void *module) {
    // After SPIR-V's header of five words, each instruction begins with its length and its kind.
    const uint32_t constant = 4 << 16 | 43, float_255 = 0x437f0000, float_254 = 0x437e0000;
    uint32_t *code = shader->code;
    for (size_t at = 5; at < shader->bytes / 4 && has("miscompile"); at += code[at] >> 16) {
        if (code[at] == constant && code[at + 3] == float_255) code[at + 3] = float_254;
    }
    return real_compile(device, shader, allocator, module);
}

static void faulty_properties(void *adapter, struct properties *chain) {
    real_properties(adapter, chain);
    for (; chain && has("not_conformant"); chain = chain->next) {
        if (chain->type == DRIVER_PROPERTIES || chain->type == VULKAN_1_2_PROPERTIES) {
            memset(chain->conformance_version, 0, sizeof chain->conformance_version);
        }
    }
}

// Whether `name` is this function's, as the core or an extension has it.
static int is(const char *name, const char *function) {
    size_t length = strlen(function);
    return !strncmp(name, function, length) && (!name[length] || !strcmp(name + length, "KHR"));
}

static void *device_lookup(void *device, const char *name);

// What stands in for lavapipe's function of this name.
static void *wrapped(const char *name, void *real) {
    if (!real) return NULL;
    if (is(name, "vkGetDeviceProcAddr")) return real_device_lookup = real, device_lookup;
    if (is(name, "vkWaitSemaphores")) return real_wait = real, faulty_wait;
    if (is(name, "vkGetSemaphoreCounterValue")) return real_counter = real, faulty_counter;
    if (is(name, "vkQueueSubmit")) return real_submit = real, faulty_submit;
    if (is(name, "vkAllocateMemory")) return real_allocate = real, faulty_allocate;
    if (is(name, "vkCreateShaderModule")) return real_compile = real, faulty_compile;
    if (is(name, "vkGetPhysicalDeviceProperties2")) return real_properties = real, faulty_properties;
    return real;
}

static void *device_lookup(void *device, const char *name) {
    return wrapped(name, real_device_lookup(device, name));
}

// The three functions that the loader looks for.

void *vk_icdGetInstanceProcAddr(void *instance, const char *name) {
    return wrapped(name, ((Lookup)lavapipe("vk_icdGetInstanceProcAddr"))(instance, name));
}

void *vk_icdGetPhysicalDeviceProcAddr(void *instance, const char *name) {
    return wrapped(name, ((Lookup)lavapipe("vk_icdGetPhysicalDeviceProcAddr"))(instance, name));
}

int vk_icdNegotiateLoaderICDInterfaceVersion(uint32_t *version) {
    // Later versions find these functions by another way.
    if (*version > 5) *version = 5;
    return ((int (*)(uint32_t *))lavapipe("vk_icdNegotiateLoaderICDInterfaceVersion"))(version);
}

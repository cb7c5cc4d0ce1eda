// How the library's own functions are declared.
#ifndef CAROM_INTERNAL_H
#define CAROM_INTERNAL_H

#define ALWAYS_INLINE __attribute__((always_inline)) inline
#define NEVER_INLINE __attribute__((noinline))
#define FLATTEN __attribute__((flatten)) // inlines all that it calls, and can

// For what most events do not meet, so that the compiler lays out and optimises the rest.
#define RARELY(condition) __builtin_expect(!!(condition), 0)

// Shared between the library's files, and not exported.
#define INTERNAL extern

// On Windows, GCC does not align the stack for wide vectors.
#if defined(__x86_64__) && !defined(__SEH__) && !defined(CAROM_NO_DISPATCH)
#define CHOOSE_AT_RUN_TIME
#endif

// Whether the fastest copy of a function, below, works on eight floats at once.
#ifdef CHOOSE_AT_RUN_TIME
#define has_wide_vectors() __builtin_cpu_supports("avx2")
#else
#define has_wide_vectors() 0
#endif

// Defines name_fastest, which calls a copy of the function `name` with all inlined into it that can
// be, compiled for AVX2 if this processor has that. No copy fuses or reorders its arithmetic, so
// all give the same bits.
#define DEFINE_COPY(type, name, copy, attributes, parameters, arguments)                           \
    static NEVER_INLINE __attribute__(attributes) type name##copy parameters {                     \
        return name arguments;                                                                     \
    }
#ifdef CHOOSE_AT_RUN_TIME
#define DEFINE_FASTEST(type, name, parameters, arguments)                                          \
    DEFINE_COPY(type, name, _plain, (flatten), parameters, arguments)                              \
    DEFINE_COPY(type, name, _avx2, (flatten, target("avx2")), parameters, arguments)               \
    static inline type name##_fastest parameters {                                                 \
        return has_wide_vectors() ? name##_avx2 arguments : name##_plain arguments;                \
    }
#else
#define DEFINE_FASTEST(type, name, parameters, arguments)                                          \
    DEFINE_COPY(type, name, _fastest, (flatten), parameters, arguments)
#endif

#endif

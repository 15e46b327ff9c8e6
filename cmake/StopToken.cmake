# All long work is cancelled through std::stop_token, which libc++ 18 and 19 keep behind a flag.

include(CheckCXXSourceCompiles)

block()
    set(program "#include <thread>\nint main() { std::jthread([](std::stop_token) {}); }")
    set(CMAKE_REQUIRED_LIBRARIES Threads::Threads)
    check_cxx_source_compiles("${program}" NONET_HAS_STOP_TOKEN)
    if(NOT NONET_HAS_STOP_TOKEN)
        set(CMAKE_REQUIRED_FLAGS -fexperimental-library)
        check_cxx_source_compiles("${program}" NONET_HAS_EXPERIMENTAL_STOP_TOKEN)
        if(NOT NONET_HAS_EXPERIMENTAL_STOP_TOKEN)
            message(FATAL_ERROR "Nonet needs a standard library with std::jthread and "
                                "std::stop_token: libstdc++, Microsoft's, or libc++ 18 or later.")
        endif()
        add_compile_options(-fexperimental-library)
        add_link_options(-fexperimental-library)
    endif()
endblock()

# Runs moc on a target's headers and on its *_test.cpp files, which include their own output.
#
# AUTOMOC would hand moc the include paths, and moc would then spend nearly all its time reading
# Qt's headers. Without them it knows only the target's own definitions, so a class with Q_OBJECT
# may stand under #ifdef of one of those, but not of a macro from another header.

# Lets .ci/lint run moc without compiling anything.
add_custom_target(moc)

function(nonet_moc target)
    set(folder "${CMAKE_CURRENT_BINARY_DIR}/moc")
    set(definitions "$<FILTER:$<TARGET_PROPERTY:${target},COMPILE_DEFINITIONS>,EXCLUDE,=>")
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "(\\.h|_test\\.cpp)$")
    set(outputs "")
    set(includes "")
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM stem)
        if(source MATCHES "\\.h$")
            cmake_path(RELATIVE_PATH source BASE_DIRECTORY "${PROJECT_SOURCE_DIR}" OUTPUT_VARIABLE path)
            string(MAKE_C_IDENTIFIER "${path}" stem)
            string(APPEND includes "#include \"${stem}.moc\"\n")
            set(options "-f${path}")
        else()
            set(options -i)
        endif()
        add_custom_command(OUTPUT "${folder}/${stem}.moc"
            COMMAND Qt6::moc --no-notes ${options} "-D$<JOIN:${definitions},;-D>"
                    "${source}" -o "${folder}/${stem}.moc"
            DEPENDS "${source}" COMMENT "Running moc on ${stem}" COMMAND_EXPAND_LISTS VERBATIM)
        list(APPEND outputs "${folder}/${stem}.moc")
    endforeach()

    add_custom_target(${target}_moc DEPENDS ${outputs})
    add_dependencies(${target} ${target}_moc)
    add_dependencies(moc ${target}_moc)
    target_include_directories(${target} SYSTEM PRIVATE "${folder}")
    file(CONFIGURE OUTPUT "${folder}/headers.cpp" CONTENT "${includes}")
    target_sources(${target} PRIVATE "${folder}/headers.cpp" ${outputs})
endfunction()

# CPack runs this on the staged files: it adds what Debian's policy asks beyond `cmake --install`.

set(share "${CPACK_TEMPORARY_DIRECTORY}/usr/share")

file(COPY "${CMAKE_CURRENT_LIST_DIR}/copyright" "${CMAKE_CURRENT_LIST_DIR}/changelog"
    DESTINATION "${share}/doc/nonet" NO_SOURCE_PERMISSIONS)
file(COPY "${CMAKE_CURRENT_LIST_DIR}/lintian/nonet"
    DESTINATION "${share}/lintian/overrides" NO_SOURCE_PERMISSIONS)
file(RENAME "${share}/zsh/site-functions" "${share}/zsh/vendor-completions")

file(GLOB pages "${share}/man/man*/*")
execute_process(COMMAND gzip --best --no-name ${pages} "${share}/doc/nonet/changelog"
    COMMAND_ERROR_IS_FATAL ANY)

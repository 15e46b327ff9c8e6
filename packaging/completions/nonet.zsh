#compdef nonet

_arguments \
    '(- :)'{-h,--help}'[Show the usage]' \
    '(- :)--help-all[Show the usage, with the options of Qt]' \
    '(- :)'{-v,--version}'[Show the version]' \
    ':puzzle:_files'

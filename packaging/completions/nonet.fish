complete -c nonet -s h -l help -d 'Show the usage'
complete -c nonet -l help-all -d 'Show the usage, with the options of Qt'
complete -c nonet -s v -l version -d 'Show the version'

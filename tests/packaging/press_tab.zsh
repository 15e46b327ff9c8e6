# press_tab.zsh PREFIX SHELL LINE...
# Types each line and a Tab into an interactive shell, and prints what the line became.

zmodload zsh/zpty
export SHARE=$1/share TERM=dumb
case $2 in
bash)
    zpty shell bash --norc -i
    zpty -w shell 'for file in "$SHARE"/bash-completion/completions/*; do . "$file"; done'
    ;;
zsh)
    zpty shell TERM=vt100 zsh -f -i
    zpty -w shell 'bindkey -e; fpath=($SHARE/zsh/site-functions $fpath); autoload compinit; compinit -u -D'
    ;;
fish)
    zpty shell TERM=vt100 fish --no-config -i
    zpty -w shell 'set fish_complete_path $SHARE/fish/vendor_completions.d; set fish_autosuggestion_enabled 0'
    ;;
esac

# Returns once the shell has run a command and is reading keys again.
settle() {
    zpty -w shell "printf '%s-%s\n' now ready"
    zpty -r shell seen '*now-ready*'
}

settle
for line in "${@:3}"; do
    # Ctrl+A goes to the start, to turn the line into the arguments of echo.
    zpty -w shell "$line"$'\t\C-a''echo >>lines '
done
settle
cat lines
rm lines
zpty -d shell

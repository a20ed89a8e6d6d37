rexsolus-completions(1)

# NAME

rexsolus-completions - print a completion script for a shell

# SYNOPSIS

*rexsolus completions* *bash*|*fish*|*zsh*

# DESCRIPTION

Prints a script that completes commands, options, formats, variants and shipped
packs. An installed copy has these where each shell looks for them.

# EXAMPLES

```
$ rexsolus completions bash >rexsolus.bash
$ source rexsolus.bash
```

# SEE ALSO

*rexsolus*(1)

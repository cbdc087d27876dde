@rem The npm scripts use exec so that a signal to npm reaches the bot. Windows has no exec, and finds this instead.
@%*

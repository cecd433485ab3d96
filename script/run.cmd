@rem Sets up whatever is missing, then plays. The arguments go to ftd-voice.
@"%~dp0bootstrap.cmd" run %*

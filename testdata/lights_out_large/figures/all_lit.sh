(echo 79 79; yes "$(printf '%079d' 0 | tr 0 1)" | head -n 79) | lights_out_large | tail -n +2 | draw

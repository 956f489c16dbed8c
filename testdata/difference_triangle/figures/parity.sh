echo '-+++++' | draw

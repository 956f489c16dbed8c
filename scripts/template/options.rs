// ---- Options: the same in every solution that has a trace ----

fn serve_with_options(mut solve: Solve) {
    let mut start: fn(Solve) = run;
    for option in std::env::args_os().skip(1) {
        match option.to_str() {
            Some("--help") | Some("-h") => return run(|_, out| writeln!(out, "{}", HELP)),
            Some("--trace") => solve = solve_and_trace,
            _ => start = serve, // which warns of it
        }
    }
    start(solve)
}

// ---- End of the options ----

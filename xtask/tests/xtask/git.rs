//! Git sources, on local repositories.

use std::{
    io::{Read, Write},
    net::TcpListener,
    thread,
};

use conformance::Run;

use crate::{
    programs::Programs,
    sandbox::{Sandbox, changes},
};

#[test]
fn a_tag_a_branch_a_commit_or_the_newest_release() {
    let sandbox = Sandbox::miniature();
    let upstream = sandbox.headers("upstream");
    let release = |value, tag| {
        upstream.redefine("CL/cl.h", "CL_MAP_FAILURE", Some(value));
        upstream.commit(tag)
    };
    release("-902", Some("v2030.10.01"));
    release("-901", Some("v2030.02.01"));
    let (commit, head) = (release("-903", None), release("-904", Some("v2031.01.01-rc1")));

    for (reference, value, name) in [
        ("", -902, "v2030.10.01"),
        ("#v2030.02.01", -901, "v2030.02.01"),
        ("#main", -904, &head),
        (&format!("#{commit}"), -903, &commit),
        (&format!("#{}", &commit[..8]), -903, &commit),
    ] {
        let report = sandbox.report(&["diff", "--opencl", &(upstream.url() + reference)], 1);
        assert_eq!(changes(&report), [format!("changed status CL_MAP_FAILURE -12 {value}")]);
        assert_eq!(report["sources"][0]["new"], name);
    }
}

#[test]
fn a_bad_url_or_reference_is_2_and_never_an_option() {
    let sandbox = Sandbox::miniature();
    let upstream = sandbox.headers("upstream");
    upstream.commit(None);
    let url = upstream.url();
    for (source, cause) in [
        (format!("{url}-absent"), "cannot reach"),
        (url.clone(), "has no release tag"),
        (format!("{url}#v1999.01.01"), "cannot fetch v1999.01.01"),
        (format!("{url}#abcdef12"), "cannot fetch abcdef12"),
        (format!("{url}#--all"), "is not a tag"),
        (format!("{url}#"), "is not a tag"),
        ("--version#main".into(), "is not a git URL"),
    ] {
        assert_eq!(
            sandbox
                .xtask(&["diff", &format!("--opencl={source}")])
                .run()
                .exits(2)
                .says(&[cause])
                .stdout,
            ""
        );
    }
}

#[test]
fn git_never_asks_for_a_password() {
    let server = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}/headers.git", server.local_addr().unwrap());
    thread::spawn(move || {
        for mut client in server.incoming().take(4).flatten() {
            let refusal = "HTTP/1.1 401 Unauthorized\r\nWWW-Authenticate: Basic\r\nContent-Length: 0\r\nConnection: close\r\n\r\n";
            let _ = client.read(&mut [0; 4096]).and_then(|_| client.write_all(refusal.as_bytes()));
        }
    });
    let sandbox = Sandbox::miniature();
    let askpass = Programs::new(&sandbox).add("askpass", "touch \"$0-ran\"");

    let mut diff = sandbox.xtask(&["diff", "--opencl", &url]);
    diff.envs([("GIT_ALLOW_PROTOCOL", "http"), ("no_proxy", "127.0.0.1"), ("LC_ALL", "C")]);
    diff.env("GIT_ASKPASS", &askpass)
        .env("SSH_ASKPASS", &askpass)
        .run()
        .exits(2)
        .says(&["terminal prompts disabled"]);
    assert!(!askpass.with_file_name("askpass-ran").exists());
}

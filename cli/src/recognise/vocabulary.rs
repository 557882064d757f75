//! Every word, phrase and name that says something about a line, in one sorted table.

use std::{collections::BTreeMap, sync::LazyLock};

use clnames::{
    Status, api,
    foreign::{self, Source, SourceKind},
};

use self::Tag::*;
use crate::catalog::{
    Code,
    spellings::{self, letters},
};

/// What a word tells about the text around it.
#[derive(Clone, Copy)]
pub enum Tag {
    /// Names OpenCL, or something that is built on it.
    OpenCl,
    /// A term that hardly any other API uses.
    Term,
    /// One of OpenCL's objects, which is also a word of other fields.
    Object,
    /// Where OpenCL code runs. A failure without a code needs this, or a stronger sign.
    Device,
    /// The building of a program.
    Build,
    Failure,
    Success,
    /// Introduces a code: `status -5`.
    Label,
    /// Introduces a code beside a failure or a function, and otherwise the result of a computation.
    Outcome,
    /// May stand between a label and its code: `failed with -5`.
    Filler,
    /// May follow an error, to say where it happened: `out of resources in clFinish`.
    Connective,
    /// Makes a number after it a value: `offset: -4`.
    Quantity,
    /// Makes a number after it a value, unless a colon sets the number apart: `on argument -1`.
    Counted,
    /// Makes a number before it a measurement.
    Unit,
    TimeZone,
    /// Something else that has error codes: a process, the system or another API.
    Foreign,
    /// Makes an error after it one that has not happened.
    Hypothetical,
    /// A compiler's or a linker's complaint about a name, or another sign of a mere remark.
    Remark,
}

/// The entries are separated by commas. Letter case, spaces and underscores make no difference,
/// and an entry also matches a part of an identifier, as `err` does in `ciErrNum`.
#[rustfmt::skip]
const WORDS: &[(&[Tag], &str)] = &[
    (&[OpenCl], "opencl, libopencl, pyopencl, pocl, jocl, clinfo, clvk, rusticl, cl success, \
        cl program, cl kernel, cl context, cl command queue, cl buffer, cl enqueue"),
    (&[OpenCl, Failure], "build program executable, program build failed, no platforms found"),
    (&[OpenCl, Failure, Label], "cl error, cl exception"),
    (&[Term], "cl, ocl, nd range, work group, work item, work size, mem object, set arg, found khr, \
        kernel arg, kernel args, command queue, enqueue read, enqueue write, enqueue map, \
        enqueue copy, enqueue fill, enqueue kernel, queue kernel, execute kernel, launch kernel, \
        build program failure, program build failure, mem object allocation failure, \
        build program, building program, build the program, program build, program executable"),
    (&[Object], "kernel, kernels, platform, platforms, context, program, queue, buffer, gpu"),
    (&[Device], "device, devices, kernel, kernels, platform, platforms, gpu"),
    (&[Build], "build, building, compile, compiling, compilation, build program, building program, \
        build the program, program build, build status"),
    (&[Failure, Label], "error, err, errcode, errnum, errorcode, errorid, exception, fail, failed, \
        fails, failure, threw, what"),
    (&[Failure], "fatal, abort, aborted, panic, panicked, problem, unable, unavailable, missing, \
        unsupported, unsuccessful, cannot, can not, can t, could not, couldn t, did not, not found, \
        not available, not detected, not loaded, not installed, not supported, not be found, \
        no opencl, no supported, no usable, no suitable, no valid, no compatible"),
    (&[Success], "success, ok, none, passed, no error, without error"),
    (&[Label], "code, status, statuscode, ret, retcode, retval, rc, reported, return, return value, \
        returned, returns, returning"),
    (&[Outcome], "result, res, got, gave, reason"),
    (&[Filler], "with, is, was, of, value, number, num, no, id, cl, opencl"),
    (&[Connective], "in, at, on, from, when, while, during, error"),
    (&[Quantity], "index, idx, length, offset, value, priority, priorities, level, line, version, \
        delta, min, max, temp, temperature, score, seed, pid, bias, gain, timeout, time, range"),
    (&[Counted], "device, dev, devid, platform, gpu, id, size, count, arg, thread, to, from, than, \
        by, at, of, support"),
    (&[Unit], "ns, us, ms, s, sec, seconds, b, kb, mb, gb, kib, mib, gib, bytes, bits, hz, mhz, db, \
        px, pixels, ulp"),
    (&[TimeZone], "utc, gmt"),
    (&[Foreign], "exit, exited, exitcode, returncode, child, subprocess, signal, killed, crashed, \
        terminated with, finished with, clinfo returned, build status, errno, ioctl, mmap, dlopen, \
        dlsym, fopen, fork, recv, socket, usb, libusb, drm, amdgpu, firmware, probe, cl exe, \
        cl command line, vk, vulkan, cu, cuda, hip, hsa, nvml, adl, ze, gl, egl, opengl, webgl, va, \
        vaapi, mfx, zlib, http, sycl, native api, ur result, pi error"),
    (&[Hypothetical], "expect, expected, expecting, should, must, may"),
    (&[Remark], "undeclared, declared, undefined, unresolved, redefined, redefinition, deprecated, \
        unknown type, no member, file not found, include, instance of"),
];

/// The common system errors that have the number of an OpenCL error, by symbol and by message.
#[rustfmt::skip]
const ERRNOS: [(i128, &str); 12] = [
    (1, "eperm, operation not permitted"),       (2, "enoent, no such file"),
    (4, "eintr, interrupted system call"),       (5, "eio, input/output error, i/o error"),
    (6, "enxio, no such device or address"),     (9, "ebadf, bad file descriptor"),
    (11, "eagain, resource temporarily"),        (12, "enomem, cannot allocate memory"),
    (13, "eacces, permission denied"),           (14, "efault, bad address"),
    (16, "ebusy, device or resource busy"),      (19, "enodev, no such device"),
];

/// What OpenCL, and the projects that repeat its errors under their own names, put before a name.
pub const PREFIXES: [&str; 6] = ["cl", "clblas", "clblast", "clfft", "pi", "pierror"];

#[derive(Clone, Copy, Default)]
pub struct Tags(u32);

/// What an entry stands for, beyond its tags.
#[derive(Clone, Copy)]
pub enum Meaning {
    Name(Code),
    Function(api::Function),
    /// A driver or a library that has codes of its own.
    Source(&'static str),
    Errno(i128),
}

#[derive(Clone, Copy, Default)]
pub struct Entry {
    pub tags: Tags,
    pub meaning: Option<Meaning>,
}

impl Tags {
    pub fn of(tags: &[Tag]) -> Self {
        Self(tags.iter().fold(0, |bits, &tag| bits | 1 << tag as u32))
    }

    pub fn has(self, tag: Tag) -> bool {
        self.0 & Self::of(&[tag]).0 != 0
    }

    pub fn add(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

/// Each entry under its [`letters`], sorted by them.
pub fn all() -> &'static [(String, Entry)] {
    static ALL: LazyLock<Vec<(String, Entry)>> = LazyLock::new(|| {
        let mut all = BTreeMap::<_, Entry>::new();
        let mut add = |texts: &str, tags: &[Tag], meaning: Option<Meaning>| {
            for text in texts.split(',') {
                let entry = all.entry(letters(text)).or_default();
                entry.tags.add(Tags::of(tags));
                entry.meaning = entry.meaning.or(meaning);
            }
        };
        for (tags, texts) in WORDS {
            add(texts, tags, None);
        }
        for (errno, texts) in ERRNOS {
            add(texts, &[], Some(Meaning::Errno(errno)));
        }
        for known in spellings::all().iter().filter(|known| known.status != Status::Success) {
            add(&known.letters, &[], Some(Meaning::Name(Code::Khronos(known.status))));
        }
        for &function in api::functions() {
            // PoCL's messages name its own entry points, such as `POclFinish`.
            add(&format!("{function}, po{function}"), &[OpenCl], Some(Meaning::Function(function)));
        }
        for code in foreign::codes() {
            let &Source { name: source, kind, .. } = code.source;
            add(code.name, &[], Some(Meaning::Name(Code::Other(code))));
            // clBLAS and clFFT were once called clAmdBlas and clAmdFft.
            let names = format!("{source}, lib{source}, {}", source.replace("cl", "clAmd"));
            let is_sign = kind == SourceKind::Library && source.len() > "cl3".len();
            let tags: &[_] = if is_sign { &[OpenCl] } else { &[] };
            add(&names, tags, Some(Meaning::Source(source)));
        }
        all.into_iter().collect()
    });
    &ALL
}

/// The first entry whose letters start with `prefix`.
pub fn first_with_prefix(prefix: &str) -> Option<&'static (String, Entry)> {
    // Most comparisons end at the first byte, which is quicker than the call that `<` would make.
    let position = all().partition_point(|(letters, _)| letters.bytes().lt(prefix.bytes()));
    all().get(position).filter(|(letters, _)| letters.starts_with(prefix))
}

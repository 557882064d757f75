//! A safe wrapper over the little of libclang that bindgen does not pass on.

#![allow(unsafe_code, non_upper_case_globals)]

use std::{
    collections::BTreeSet,
    ffi::{CStr, CString, c_int, c_uint},
    ptr,
};

use clang_sys::*;

use crate::error::{Error, Result};

/// A file and a line in it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Position {
    pub file: String,
    pub line: u32,
}

#[derive(Debug)]
pub(crate) struct Token {
    pub text: String,
    pub is_comment: bool,
    pub line: u32,
    /// Its bytes in the file.
    pub span: std::ops::Range<usize>,
}

/// A parsed C file with all that it includes.
pub(crate) struct Unit {
    index: CXIndex,
    unit: CXTranslationUnit,
}

impl Unit {
    pub fn parse(path: &str, arguments: &[String]) -> Result<Self> {
        let file = c_string(path)?;
        let arguments = arguments.iter().map(|text| c_string(text)).collect::<Result<Vec<_>>>()?;
        let pointers: Vec<_> = arguments.iter().map(|argument| argument.as_ptr()).collect();
        // SAFETY: the strings outlive the call, and `Drop` frees both handles, null or not.
        let parsed = unsafe {
            let index = clang_createIndex(0, 0);
            let unit = clang_parseTranslationUnit(
                index,
                file.as_ptr(),
                pointers.as_ptr(),
                pointers.len() as c_int,
                ptr::null_mut(),
                0,
                CXTranslationUnit_DetailedPreprocessingRecord,
            );
            Self { index, unit }
        };
        if parsed.unit.is_null() {
            return Err(Error::bug(path, "libclang could not start to parse it"));
        }
        Ok(parsed)
    }

    pub fn errors(&self) -> Vec<(Position, String)> {
        // SAFETY: the unit is live, and each diagnostic is read before it is freed.
        unsafe {
            (0..clang_getNumDiagnostics(self.unit))
                .filter_map(|number| {
                    let diagnostic = clang_getDiagnostic(self.unit, number);
                    let error = (clang_getDiagnosticSeverity(diagnostic) >= CXDiagnostic_Error)
                        .then(|| {
                            let message = take_string(clang_getDiagnosticSpelling(diagnostic));
                            (position(clang_getDiagnosticLocation(diagnostic)), message)
                        });
                    clang_disposeDiagnostic(diagnostic);
                    error
                })
                .collect()
        }
    }

    /// Where the preprocessor really defined a macro without parameters.
    pub fn object_like_macros(&self) -> BTreeSet<Position> {
        extern "C" fn visit(
            cursor: CXCursor,
            _: CXCursor,
            found: CXClientData,
        ) -> CXChildVisitResult {
            // SAFETY: libclang passes a live cursor, and `found` is the set below.
            unsafe {
                if clang_getCursorKind(cursor) == CXCursor_MacroDefinition
                    && clang_Cursor_isMacroFunctionLike(cursor) == 0
                {
                    let found = &mut *found.cast::<BTreeSet<Position>>();
                    found.insert(position(clang_getCursorLocation(cursor)));
                }
            }
            CXChildVisit_Continue
        }

        let mut found = BTreeSet::new();
        // SAFETY: the unit is live, and `found` outlives the visit.
        unsafe {
            let root = clang_getTranslationUnitCursor(self.unit);
            clang_visitChildren(root, visit, (&raw mut found).cast());
        }
        found
    }

    /// Every token of an included file, those in branches not taken too.
    pub fn tokens(&self, path: &str, length: usize) -> Result<Vec<Token>> {
        let path = c_string(path)?;
        // SAFETY: the unit is live, libclang returns `count` tokens, and they are read
        // before they are freed.
        unsafe {
            let file = clang_getFile(self.unit, path.as_ptr());
            let at = |offset: usize| clang_getLocationForOffset(self.unit, file, offset as c_uint);
            let (mut raw, mut count) = (ptr::null_mut(), 0);
            clang_tokenize(self.unit, clang_getRange(at(0), at(length)), &mut raw, &mut count);
            let tokens = (0..count as usize).map(|number| {
                let token = *raw.add(number);
                let extent = clang_getTokenExtent(self.unit, token);
                let (_, line, start) = expand(clang_getRangeStart(extent));
                let (_, _, end) = expand(clang_getRangeEnd(extent));
                Token {
                    text: take_string(clang_getTokenSpelling(self.unit, token)).replace("\\\n", ""),
                    is_comment: clang_getTokenKind(token) == CXToken_Comment,
                    line,
                    span: start..end,
                }
            });
            let tokens = tokens.collect();
            clang_disposeTokens(self.unit, raw, count);
            Ok(tokens)
        }
    }
}

impl Drop for Unit {
    fn drop(&mut self) {
        // SAFETY: the handles are ours, and nothing that borrows from them is left.
        unsafe {
            clang_disposeTranslationUnit(self.unit);
            clang_disposeIndex(self.index);
        }
    }
}

fn c_string(text: &str) -> Result<CString> {
    CString::new(text).map_err(|cause| Error::bug(text.escape_debug(), cause))
}

/// File, line and byte offset. `location` must belong to a live unit.
unsafe fn expand(location: CXSourceLocation) -> (CXFile, u32, usize) {
    let (mut file, mut line, mut offset) = (ptr::null_mut(), 0, 0);
    // SAFETY: each pointer is valid or null, which libclang skips.
    unsafe {
        clang_getExpansionLocation(location, &mut file, &mut line, ptr::null_mut(), &mut offset)
    };
    (file, line, offset as usize)
}

/// `location` must belong to a live unit.
unsafe fn position(location: CXSourceLocation) -> Position {
    // SAFETY: as the caller promises; libclang accepts a null file.
    unsafe {
        let (file, line, _) = expand(location);
        Position { file: take_string(clang_getFileName(file)).replace('\\', "/"), line }
    }
}

/// Copies and frees `string`, which must be fresh from libclang.
unsafe fn take_string(string: CXString) -> String {
    // SAFETY: as the caller promises; the text is copied before it is freed.
    unsafe {
        let text = clang_getCString(string);
        let copy = (!text.is_null()).then(|| CStr::from_ptr(text).to_string_lossy().into_owned());
        clang_disposeString(string);
        copy.unwrap_or_default()
    }
}

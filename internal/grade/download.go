package grade

// This file reads a folder or a ZIP as a list of entries. Nothing is extracted until a
// student's turn comes, and then only that student's files (submission.go).

import (
	"archive/zip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"github.com/winner/winner/internal/check/source"
	"github.com/winner/winner/internal/disk"
)

// The limits of a whole download. docs/teaching.md states them.
const (
	maxEntries  = 500_000
	maxBytes    = 32 << 30 // in a ZIP, uncompressed
	maxStudents = 10_000
	maxDepth    = 40 // folders within folders
)

// An entry is a file, a folder or a link in a download.
type entry struct {
	path []string // its folders and its name; may hold ".."
	mode fs.FileMode
	size int64
	open func() (io.ReadCloser, error)
}

// A Download is the students' files, as a course's site gives them.
type Download struct {
	Notes []string // on how [Download.Students] has read it, for the teacher

	entries []entry
	closer  io.Closer
}

// Open lists a folder, a ZIP or one file. It leaves out the file except, which may be nil.
func Open(path string, except fs.FileInfo) (*Download, error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil, err
	case info.IsDir():
		return openFolder(path, except)
	case !info.Mode().IsRegular():
		return nil, fmt.Errorf("%s is a pipe or a device; name a folder or a ZIP", path)
	case source.Pattern(`(?i)\.(tar|tgz|gz|xz|bz2|zst|rar|7z)$`).In(path):
		return nil, fmt.Errorf("%s is an archive, but no ZIP; unpack it, and name the folder", path)
	case !isZip(path):
		open := func() (io.ReadCloser, error) { return os.Open(path) }
		only := entry{path: []string{filepath.Base(path)}, size: info.Size(), open: open}
		return &Download{entries: []entry{only}, closer: io.NopCloser(nil)}, nil
	}
	archive, err := zip.OpenReader(path)
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, fmt.Errorf("%s cannot be read as a ZIP; download it again: %w", path, err)
	}
	entries, err := zipEntries(&archive.Reader)
	if err != nil {
		archive.Close()
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return &Download{entries: entries, closer: archive}, nil
}

// Close lets go of the folder or the ZIP.
func (d *Download) Close() error { return d.closer.Close() }

func isZip(name string) bool { return strings.EqualFold(filepath.Ext(name), ".zip") }

var errTooManyEntries = fmt.Errorf("it has over %d files and folders, which is the limit", maxEntries)

// openFolder follows no link, so nothing outside the folder is read.
func openFolder(path string, except fs.FileInfo) (*Download, error) {
	root, err := os.OpenRoot(path)
	if err != nil {
		return nil, err
	}
	d := &Download{closer: root}
	err = fs.WalkDir(root.FS(), ".", func(name string, found fs.DirEntry, err error) error {
		if name == "." {
			return err
		}
		e := entry{path: strings.Split(name, "/"), open: func() (io.ReadCloser, error) { return root.Open(name) }}
		if info, infoErr := found.Info(); err != nil || infoErr != nil {
			// It stays in the list, so that its student is told why.
			e.open = func() (io.ReadCloser, error) { return nil, errors.Join(err, infoErr) }
		} else if e.mode, e.size = info.Mode(), info.Size(); except != nil && os.SameFile(info, except) {
			return nil
		}
		if d.entries = append(d.entries, e); len(d.entries) > maxEntries {
			return fmt.Errorf("%s: %w", path, errTooManyEntries)
		}
		if e.mode.IsDir() && (len(e.path) > maxDepth || len(e.path) > 1 && disk.IsClutter(found.Name())) {
			return fs.SkipDir
		}
		return nil
	})
	if err != nil {
		root.Close()
		return nil, err
	}
	return d, nil
}

// zipEntries goes by the sizes that the ZIP declares. Package zip reads no more than that.
func zipEntries(archive *zip.Reader) (entries []entry, err error) {
	if len(archive.File) > maxEntries {
		return nil, errTooManyEntries
	}
	var total uint64
	for _, file := range archive.File {
		if total += min(file.UncompressedSize64, maxBytes+1); total > maxBytes {
			return nil, fmt.Errorf("it holds over %d GiB, which is the limit", maxBytes>>30)
		}
		name := file.Name
		if !utf8.ValidString(name) { // then the format says that it is in this old code page
			name, _ = charmap.CodePage437.NewDecoder().String(name)
		}
		e := entry{mode: file.Mode(), size: int64(file.UncompressedSize64), open: file.Open}
		for part := range strings.FieldsFuncSeq(name, func(r rune) bool { return r == '/' || r == '\\' }) {
			if part != "." {
				e.path = append(e.path, part)
			}
		}
		if strings.HasSuffix(name, `\`) {
			e.mode |= fs.ModeDir
		}
		if file.Flags&1 != 0 {
			e.open = func() (io.ReadCloser, error) { return nil, errors.New("it is locked with a password") }
		}
		if e.path != nil {
			entries = append(entries, e)
		}
	}
	return entries, nil
}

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
	"slices"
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

	isPage bool // it is an answer that was typed into the site
}

// entryOf returns a file that has this text.
func entryOf(path []string, text string) entry {
	open := func() (io.ReadCloser, error) { return io.NopCloser(strings.NewReader(text)), nil }
	return entry{path: path, size: int64(len(text)), open: open}
}

// start returns at most so many bytes of a file.
func (e entry) start(most int64) ([]byte, error) {
	if !e.mode.IsRegular() {
		return nil, errors.New("it is no plain file")
	}
	file, err := e.open()
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, most))
}

// A Download is the students' files, as a course's site gives them.
type Download struct {
	Notes []string // on how [Download.Students] has read it, for the teacher

	name    string // of its ZIP or its folder
	entries []entry
	closer  io.Closer
}

// Open lists a folder, a ZIP or one file. It leaves out the files in except.
func Open(path string, except ...fs.FileInfo) (*Download, error) {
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
		only := entry{path: []string{legible(filepath.Base(path))}, size: info.Size(), open: open}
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
	return &Download{name: filepath.Base(path), entries: entries, closer: archive}, nil
}

// Close lets go of the folder or the ZIP.
func (d *Download) Close() error { return d.closer.Close() }

func isZip(name string) bool { return strings.EqualFold(filepath.Ext(name), ".zip") }

var errTooManyEntries = fmt.Errorf("it has over %d files and folders, which is the limit", maxEntries)

// openFolder follows no link, so nothing outside the folder is read.
func openFolder(path string, except []fs.FileInfo) (*Download, error) {
	root, err := os.OpenRoot(path)
	if err != nil {
		return nil, err
	}
	d := &Download{name: filepath.Base(path), closer: root}
	if err := d.walk(root, ".", nil, except); err != nil {
		root.Close()
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return d, nil
}

// walk lists what is in and under a folder. Package fs would refuse a name that is not UTF-8.
func (d *Download) walk(root *os.Root, folder string, above []string, except []fs.FileInfo) error {
	file, err := root.Open(folder)
	if err != nil {
		return err
	}
	names, err := file.Readdirnames(0)
	file.Close()
	slices.Sort(names)
	for _, name := range names {
		within := filepath.Join(folder, name)
		e := entry{path: append(slices.Clip(above), legible(name))}
		e.open = func() (io.ReadCloser, error) { return root.Open(within) }
		info, err := root.Lstat(within)
		if err == nil && slices.ContainsFunc(except, func(other fs.FileInfo) bool { return os.SameFile(info, other) }) {
			continue
		} else if err == nil {
			e.mode, e.size = info.Mode(), info.Size()
		}
		d.entries = append(d.entries, e)
		if e.mode.IsDir() && len(e.path) <= maxDepth && (above == nil || !disk.IsClutter(name)) {
			err = d.walk(root, within, e.path, except)
		}
		if len(d.entries) > maxEntries {
			return errTooManyEntries
		} else if err != nil { // it stays in the list, so that its student is told why
			d.entries = append(d.entries, entry{path: e.path, open: func() (io.ReadCloser, error) { return nil, err }})
		}
	}
	return err
}

// legible writes each byte of a name that is not UTF-8 as in %E9, which keeps different names apart.
func legible(name string) string {
	var text strings.Builder
	for len(name) > 0 {
		r, size := utf8.DecodeRuneInString(name)
		if r == utf8.RuneError && size == 1 {
			fmt.Fprintf(&text, "%%%X", name[0])
		} else {
			text.WriteString(name[:size])
		}
		name = name[size:]
	}
	return text.String()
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

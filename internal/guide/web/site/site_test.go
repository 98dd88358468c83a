package site

import (
	"bytes"
	"compress/gzip"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestTheSiteIsSmallAndLeavesOtherFilesAlone(t *testing.T) {
	dir := t.TempDir()
	os.WriteFile(filepath.Join(dir, "CNAME"), []byte("kept"), 0o666)
	os.WriteFile(filepath.Join(dir, "index.html"), []byte("an earlier site "+ourMark), 0o666)
	if err := Write(t.Context(), dir); err != nil {
		t.Fatal(err)
	}
	page, _ := os.ReadFile(filepath.Join(dir, "index.html"))
	other, _ := os.ReadFile(filepath.Join(dir, "CNAME"))
	if !bytes.HasPrefix(page, []byte("<!doctype")) || !bytes.Contains(page, []byte(ourMark)) ||
		string(other) != "kept" {
		t.Errorf("index.html is %.40q, and CNAME %q", page, other)
	}

	var zipped bytes.Buffer
	names, _ := fs.Glob(os.DirFS(dir), "static/*")
	for _, name := range append(names, "index.html") {
		content, _ := os.ReadFile(filepath.Join(dir, name))
		w := gzip.NewWriter(&zipped)
		w.Write(content)
		w.Close()
	}
	if t.Logf("%d bytes gzipped", zipped.Len()); zipped.Len() >= 2_000_000 {
		t.Error("the site must stay under 2 MB gzipped")
	}
}

func TestSomeoneElsesPageIsNotOverwritten(t *testing.T) {
	index := filepath.Join(t.TempDir(), "index.html")
	os.WriteFile(index, []byte("my course"), 0o666)
	err := Write(t.Context(), filepath.Dir(index))
	if page, _ := os.ReadFile(index); err == nil || string(page) != "my course" {
		t.Errorf("got %v, and the page is %.40q", err, page)
	}
}

func TestOutsideACloneNothingIsWritten(t *testing.T) {
	t.Chdir(t.TempDir())
	err := Write(t.Context(), "site")
	if left, _ := os.ReadDir("."); err == nil || !strings.Contains(err.Error(), "a clone of winner") || len(left) > 0 {
		t.Errorf("got %v, and left %v", err, left)
	}
}

package grade

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// files maps a path to its text. A path that ends in a slash is an empty folder.
type files map[string]string

func (f files) folder(t testing.TB) string {
	t.Helper()
	dir := t.TempDir()
	for name, text := range f {
		path := filepath.Join(dir, name)
		if strings.HasSuffix(name, "/") {
			os.MkdirAll(path, 0o700)
			continue
		}
		os.MkdirAll(filepath.Dir(path), 0o700)
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

// zipped returns the bytes of a ZIP of the files, and then of what each of more adds.
func (f files) zipped(more ...func(*zip.Writer)) string {
	var data bytes.Buffer
	w := zip.NewWriter(&data)
	for _, name := range slices.Sorted(maps.Keys(f)) {
		file, _ := w.Create(name)
		file.Write([]byte(f[name]))
	}
	for _, add := range more {
		add(w)
	}
	w.Close()
	return data.String()
}

func (f files) zipFile(t testing.TB, more ...func(*zip.Writer)) string {
	return filepath.Join(files{"class.zip": f.zipped(more...)}.folder(t), "class.zip")
}

// declaring adds an entry that has no data, whatever its header says.
func declaring(header zip.FileHeader) func(*zip.Writer) {
	return func(w *zip.Writer) { w.CreateRaw(&header) }
}

func linking(name, target string) func(*zip.Writer) {
	return func(w *zip.Writer) {
		header := &zip.FileHeader{Name: name}
		header.SetMode(fs.ModeSymlink | 0o777)
		file, _ := w.CreateHeader(header)
		file.Write([]byte(target))
	}
}

func studentsIn(t testing.TB, path string) []Student {
	t.Helper()
	d, err := Open(path)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { d.Close() })
	students, err := d.Students()
	if err != nil {
		t.Fatal(err)
	}
	return students
}

// listed writes each student with their files, as in "a: x.py y.py; b:".
func listed(students []Student) string {
	var all []string
	for _, s := range students {
		text := s.Name + ":"
		for _, e := range s.entries {
			if !e.mode.IsDir() {
				text += " " + strings.Join(e.path, "/")
			}
		}
		all = append(all, text)
	}
	return strings.Join(all, "; ")
}

func TestEachLayoutGivesEveryStudentOnceFromAFolderOrAZip(t *testing.T) {
	for layout, c := range map[string]struct{ paths, want string }{
		"plain files":   {"a.py|B.java|c.pdf|.DS_Store|Thumbs.db", "a: a.py; B: B.java; c: c.pdf"},
		"plain folders": {"a/x.py|a/y.py|b/src/x.c|c/|__MACOSX/a/._x.py", "a: x.py y.py; b: src/x.c; c:"},
		"names that only look like Canvas's": {
			"hw_1_2_a.py|hw_1_2_b.py|hw_1_2_c.py", "hw_1_2_a: hw_1_2_a.py; hw_1_2_b: hw_1_2_b.py; hw_1_2_c: hw_1_2_c.py",
		},
		"Canvas": {
			"a_11_901_Solution-1.java|a_11_902_Helper.java|b_LATE_12_903_my_2_tries.py|c_13_text.html|a_14_904_x.zip",
			"a (11): Solution.java Helper.java; a (14): x.zip; b: my_2_tries.py; c: text.html",
		},
		"Moodle": {
			"Ä B_11_assignsubmission_file_/x.py|C_D_12_assignsubmission_file/y.py|E_13_assignsubmission_onlinetext/onlinetext.html|" +
				"E_13_assignsubmission_file/z.c",
			"C_D: y.py; E: z.c onlinetext.html; Ä B: x.py",
		},
		"Moodle, flat": {
			"A_11_assignsubmission_file_x.py|A_11_assignsubmission_file_y.py|A_12_assignsubmission_file_x.py",
			"A (11): x.py y.py; A (12): x.py",
		},
		"Moodle, with one student":  {"A_11_assignsubmission_file/x.py|A_11_assignsubmission_file/y.py", "A: x.py y.py"},
		"Moodle, within one folder": {"hw/A_11_assignsubmission_file/x.py", "A: x.py"},
		"Moodle, in sections": {
			"s1/A_11_assignsubmission_file/x.py|s1/B_12_assignsubmission_file/x.py|late/2/C_13_assignsubmission_file_x.c|" +
				"late/2/A_11_assignsubmission_file/y.py|d.py",
			"A: y.py x.py; B: x.py; C: x.c; d: d.py",
		},
		"Canvas, beside a rubric": {
			"hw/a_11_901_x.py|hw/b_12_902_x.pdf|hw/.DS_Store|__MACOSX/hw/._a_11_901_x.py|rubric.pdf",
			"a: x.py; b: x.pdf; rubric: rubric.pdf",
		},
		"namesakes in sections": {
			"CS_1_1_x/A_11_assignsubmission_file/x.py|CS_1_1_x/b.c|s2/C_12_assignsubmission_file/x.py|s2/b.pdf|s2/README",
			"A: x.py; C: x.py; CS_1_1_x/b: CS_1_1_x/b.c; s2/b: s2/b.pdf",
		},
		"data and photos with numbers": {
			"a/x.py|a/t/lose_2_900_3.txt|a/t/win_1_500_7.txt|b/IMG_20261003_120301_1.jpg|b/Shot_20261004_101010_x.jpg|c/hw_1_200_x.py",
			"a: t/lose_2_900_3.txt t/win_1_500_7.txt x.py; b: IMG_20261003_120301_1.jpg Shot_20261004_101010_x.jpg; c: hw_1_200_x.py",
		},
		"repositories": {
			"hw-submissions/hw-a/README.md|hw-submissions/hw-a/x.py|hw-submissions/hw-b/README.md",
			"hw-a: README.md x.py; hw-b: README.md",
		},
		"a repository alone":      {"hw-a/README.md|hw-a/src/x.py", "hw-a: README.md src/x.py"},
		"one student's one file":  {"a/x.py", "a: x.py"},
		"files within one folder": {"hw/a.c|hw/b.pdf|hw/README.md|README.md|grades.csv", "a: a.c; b: b.pdf"},
		"folders within two":      {"2026/hw/a/x.c|2026/hw/b/x.c|2026/hw/src/x.c", "a: x.c; b: x.c; src: x.c"},
		"names with dots":         {"a.b|a.c.py|a.d.tar.gz", "a.b: a.b; a.c: a.c.py; a.d: a.d.tar.gz"},
		"numbers, and no Canvas":  {"hw_1_11_a.c|hw_1_12_b.c", "hw_1_11_a: hw_1_11_a.c; hw_1_12_b: hw_1_12_b.c"},
		"dates, and no Canvas":    {"s_1_1_a.c|s_1_2_b.c|s_2_3_c.c", "s_1_1_a: s_1_1_a.c; s_1_2_b: s_1_2_b.c; s_2_3_c: s_2_3_c.c"},
	} {
		class := files{}
		for path := range strings.SplitSeq(c.paths, "|") {
			class[path] = ""
		}
		for _, path := range []string{class.folder(t), class.zipFile(t)} {
			if got := listed(studentsIn(t, path)); got != c.want {
				t.Errorf("%s, from %s:\n got %s\nwant %s", layout, filepath.Base(path), got, c.want)
			}
		}
	}
}

func TestNamesInAZipFromWindows(t *testing.T) {
	old := declaring(zip.FileHeader{Name: "\x8e\\x.py", NonUTF8: true})
	if got := listed(studentsIn(t, files{`b\src\y.py`: ""}.zipFile(t, old))); got != "b: src/y.py; Ä: x.py" {
		t.Error(got)
	}
}

func TestADownloadPastALimitIsRefused(t *testing.T) {
	crowd := files{}
	for i := range maxStudents + 1 {
		crowd[fmt.Sprint(i, "/")] = ""
	}
	for want, path := range map[string]string{
		"over 32 GiB":         files{}.zipFile(t, declaring(zip.FileHeader{Name: "a.py", UncompressedSize64: 1 << 63})),
		"over 10000 students": crowd.zipFile(t),
		"no submissions":      files{".DS_Store": ""}.folder(t),
		"holds only a.zip":    files{"hw/a.zip": ""}.folder(t),
		"unpack it":           filepath.Join(files{"a.tar.gz": ""}.folder(t), "a.tar.gz"),
		"download it again":   filepath.Join(files{"a.zip": "<html>"}.folder(t), "a.zip"),
	} {
		d, err := Open(path)
		if err == nil {
			_, err = d.Students()
			d.Close()
		}
		if !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	if _, err := zipEntries(&zip.Reader{File: make([]*zip.File, maxEntries+1)}); err != errTooManyEntries {
		t.Error(err)
	}
}

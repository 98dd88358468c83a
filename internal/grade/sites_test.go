package grade

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/winner/winner/internal/testkit"
)

// described writes what is known of each student, as in "name #id late: x.py=text [note]".
func described(students []Student) string {
	var all []string
	for _, s := range students {
		text := s.Name + " #" + s.ID + map[bool]string{true: " late"}[s.IsLate] + ":"
		for _, e := range s.entries {
			if data, err := e.start(100); err == nil {
				text += strings.TrimSuffix(fmt.Sprintf(" %s=%s", strings.Join(e.path, "/"), data), "=")
			}
		}
		all = append(all, text+strings.TrimSuffix(fmt.Sprint(" ", s.Notes), " []"))
	}
	return strings.Join(all, "\n")
}

func TestWhatEachSiteGivesIsRead(t *testing.T) {
	const uuid = "3f2b8c1e-7a41-4c55-9d10-0b6e2f9a1c77"
	for layout, c := range map[string]struct {
		class files
		want  []string
	}{
		"Canvas": {files{
			"a_4101_99999_x.py": "old", "a_LATE_4101_100002_x-1.py": "new", "a_4101_99998_y-" + uuid + ".py": "",
			"team_2_4102_99990_x.py": "", "lab_2026_4103_99991_x.py": "", "d_4104_99992_20261005_x.py": "",
			"team_3_LATE_4105_99993_1_2_x.py": "", "team_4_4106_text.html": "",
		}, []string{
			"a #4101 late: y.py x.py=new [x.py was handed in 2 times, and the last counts: x-1.py.]", "d #4104: 20261005_x.py",
			"lab_2026 #4103: x.py", "team_2 #4102: x.py", "team_3 #4105 late: 1_2_x.py", "team_4 #4106: text.html",
		}},
		"Canvas, only groups": {
			files{"team_1_4101_901_x.py": "", "team_2_4102_902_x.py": ""}, []string{"team_1 #4101: x.py", "team_2 #4102: x.py"},
		},
		"Canvas, anonymous": {
			files{"anon_aB3xZ_901_x.py": "", "LATE_anon_12345_902_7_x.py": "", "anon_aB3xZ_903_y.py": ""},
			[]string{"anon_12345 #12345 late: 7_x.py", "anon_aB3xZ #aB3xZ: x.py y.py"},
		},
		"Canvas, a quiz": {
			files{"a4101_question_77_901_x.py": "", "b_c4102_question_77_902_x.py": ""}, []string{"a #4101: x.py", "b_c #4102: x.py"},
		},
		"Moodle, groups": {
			files{"Default group_assignsubmission_file/x.py": "", "Team 1_7_assignsubmission_file_/x.py": ""},
			[]string{"Default group #: x.py", "Team 1 #7: x.py"},
		},
		"Blackboard": {files{
			"gc/HW_1_s_1_attempt_2026-10-05-09-15-02.txt":     "Name: A (B) C (s_1)\r\nAssignment: HW_1\r\n",
			"gc/HW_1_s_1_attempt_2026-10-05-09-15-02_x.txt":   "new",
			"gc/HW_1_s_1_attempt_2026-09-30-23-00-00_y.py":    "old",
			"gc/HW_1_s_2_attempt_2026-10-05-09-15-02.txt":     "Name: D (s_2)\n\nSubmission Field:\n<p>x</p>\n\nComments:\nnone\n",
			"gc/HW_1_e_3_attempt_2026-10-05-09-15-02_1_2_.py": "",
			"gc/HW_1_f_attempt_2026-10-05-09-15-02.txt": "Name: F (f)\n\nSubmission Field:\n" +
				"There is no student submission text data for this assignment.\n\nComments:\n",
		}, []string{
			"A (B) C #s_1: x.txt=new [The last of 2 attempts counts, that of 5 Oct 2026, 09:15.]",
			"D #s_2: text.html=<p>x</p>", "e_3 #e_3: 1_2_.py", "F #f:",
		}},
		"Brightspace": {files{
			"index.html": "", "1-9 - A - Oct 5, 2026 1205 AM/x.py": "old", "1-9 - A - Oct 5, 2026 1205 PM/x.py": "new",
			"1-9 - A - September 30, 2026 1159\u202fPM/x.py": "old", "2-9 - Lab 1 - B-C - 5 October 2026 2130 - a - b.py": "",
			"3-9 - D - 5 oct. 2026 0900/x.py": "1", "3-9 - D - 6 déc. 2026 0900/x.py": "2",
		}, []string{
			"A #1: x.py=new [The last of 3 attempts counts, that of 5 Oct 2026, 12:05.]",
			"D #3: 5 oct. 2026 0900/x.py=1 6 déc. 2026 0900/x.py=2 [The dates of its 2 attempts cannot be read, so all were tried.]",
			"Lab 1 - B-C #2: a - b.py",
		}},
		"Gradescope": {files{
			"export/submission_1/x.py": "1", "export/submission_2/x.py": "2", "export/submission_3/x.py": "3",
			"export/submission_metadata.yml": "---\nsubmission_1:\n  :submitters:\n  - :name: \"A: B\"\n    :sid: '007'\n" +
				"  - :name: C\n    :sid:\n  :score: 0.0\nsubmission_2:\n  :submitters:\n  - :name: C\n",
		}, []string{
			"A: B #007: x.py=1 [It is the work of a group of 2.]", "C #: x.py=1 [It is the work of a group of 2.]",
			"C (2) #: x.py=2", "submission_3 #: x.py=3",
		}},
		"names that differ in blanks": {files{"a b/x.py": "1", "a  b/x.py": "2"}, []string{"a  b #: x.py=2", "a b #: x.py=1"}},
	} {
		for _, path := range []string{c.class.folder(t), c.class.zipFile(t)} {
			if got, want := described(studentsIn(t, path)), strings.Join(c.want, "\n"); got != want {
				t.Errorf("%s:\n%s\nwant:\n%s", layout, got, want)
			}
		}
	}
}

func TestAnyMixOfNamesGivesStudentsWithNamesOfTheirOwn(t *testing.T) {
	start := rapid.SampledFrom([]string{"", "a", "a (1)", "a_b", "long_title_c", "1-2 - a", "anon_1", "a_LATE", "a1_question"})
	rest := rapid.SampledFrom([]string{
		".py", "/x.py", "_1_2_x.py", "_2_3_x-1.py", "_1_text.html", "_1_assignsubmission_file/x.py", "_assignsubmission_file_x.py",
		"_u_attempt_2026-10-05-09-15-02.txt", "_attempt_2026-99-05-09-15-02_x.py", " - Oct 5, 2026 915 AM/x.py", " - 2026 9999",
	})
	testkit.Check(t, func(t *rapid.T) {
		var d Download
		for range rapid.IntRange(2, 8).Draw(t, "entries") {
			path := "z" + start.Draw(t, "start") + rest.Draw(t, "rest")
			d.entries = append(d.entries, entryOf(strings.Split(strings.Replace(path, "z1-", "1-", 1), "/"), ""))
		}
		students, err := d.Students()
		for i, s := range students {
			if i > 0 && s.Name == students[i-1].Name {
				t.Fatalf("two are called %q", s.Name)
			}
		}
		if err != nil {
			t.Fatal(err)
		}
	})
}

func TestTheTeacherIsToldHowADownloadWasRead(t *testing.T) {
	for want, class := range map[string]files{
		"No site's layout was recognised":       {"a.py": "", "b.py": ""},
		"from Moodle. These are not named":      {"A_1_assignsubmission_file/x.py": "", "b.py": ""},
		"has the students' names, cannot be re": {"submission_1/x.py": "", gradescopeIndex: "{"},
	} {
		d, err := Open(class.folder(t))
		if err != nil {
			t.Fatal(err)
		}
		if _, err := d.Students(); err != nil || !strings.Contains(strings.Join(d.Notes, " "), want) {
			t.Errorf("%q, %v; want %s", d.Notes, err, want)
		}
		d.Close()
	}
}

func TestBrightspacesDownloadNamesItsAssignment(t *testing.T) {
	const name = "Week 5 Download Oct 9, 2026 1129 PM.zip"
	dir := files{name: files{"1-9 - A - Oct 5, 2026 915 AM/x.py": ""}.zipped()}.folder(t)
	if task := studentsIn(t, filepath.Join(dir, name))[0].Task; task != "Week 5" {
		t.Errorf("it is of %q", task)
	}
}

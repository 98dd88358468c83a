package gradebook

import (
	"encoding/csv"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"github.com/winner/winner/internal/grade"
	"github.com/winner/winner/internal/testkit"
)

// class returns grades from a site, each written as "name|id|score". The score may be empty.
func class(site grade.Site, students ...string) (grades []grade.Grade) {
	for _, text := range students {
		parts := strings.Split(text, "|")
		g := grade.Grade{Student: grade.Student{Name: parts[0], Identity: grade.Identity{Site: site, Called: parts[0], ID: parts[1]}}}
		if score, err := strconv.Atoi(parts[2]); err == nil {
			g.Score = &score
		}
		grades = append(grades, g)
	}
	return grades
}

func fill(export, column string, grades []grade.Grade) (b *Book, file, notes string, err error) {
	if b, err = Read(strings.NewReader(export), column); err != nil {
		return nil, "", "", err
	}
	var students []grade.Student
	for _, g := range grades {
		students = append(students, g.Student)
	}
	if err := b.Match(students); err != nil {
		return nil, "", "", err
	}
	for i := range grades {
		grades[i].Student = students[i]
	}
	data, lines, err := b.Fill(grades)
	return b, string(data), strings.Join(lines, "\n"), err
}

// In these exports, {a>b} is a cell that is a before, and b after.
const (
	canvas = "\ufeffStudent,ID,SIS User ID,SIS Login ID,Section,Week 5 (7),Week 5 b (9),Week 5 c (8),Current Score\r\n" +
		",,,,,,,Manual Posting,\r\n" +
		"    Points Possible,,,,,\"1,000.00\",0.00,15.00,(read only)\r\n" +
		"\"A, Student\",4101,001,aa,\"x \"\"y\"\"\r\nz\",9.50,,{>14.1}, =1 \r\n" +
		"\"B, Student\",4102,002,bb,x,,,{3.00>15},\r\n" +
		"\"C, Student\",4103,003,cc,x,,,7.00,\r\n" +
		"\"D, Student\",4104,004,dd,x,,,EX,"
	moodle = `Identifier,"Full name","ID number",Status,Grade,"Maximum Grade","Last modified (grade)","Feedback comments"
"Participant 31","Ann O'Neil",7,"Submitted for grading - 2 hours 5 mins late",{>9.4},10.00,-,"<p>Keep</p>"
"Participant 32","B_b C",7,Submitted,{10.00>10},10.00,"Monday, 5 October 2026, 9:15 AM",
"Participant 33",D,7,Submitted,{>0},10.00,-,
"Participant 34",E,7,"No submission",,10.00,-,
`
	german = "ID;Vollständiger Name;Status;Gruppe;Bewertung;Bestwertung;Zuletzt geändert (Bewertung)\n" +
		"Teilnehmer/in1;A;ok;Team 2;{>11,75};12,50;-\nTeilnehmer/in2;B;ok;Team 1/a;{>12,5};12,50;-\n" +
		"Teilnehmer/in3;C;ok;Team 2;{>11,75};12,50;-\nTeilnehmer/in4;D;ok;Standardgruppe;{>0,75};12,50;-\n" +
		"Teilnehmer/in5;E;ok;Team 3;;12,50;-\n"
	blackboard = "\ufeff\"Last Name\"\t\"First Name\"\t\"Username\"\t\"Total [Total Pts: up to 25 Score] |1\"\t" +
		"\"HW [Total Pts: 5 Score] |2\"\t\"Ends Game [Total Pts: 20 Score] |3\"\n" +
		"\"Ä\"\t\"名\"\t\"aa101\"\t\"1.00\"\t\"\"\t{\"Needs Grading\">\"18.8\"}\n\"B\"\t\"B\"\t\"bb202\"\t\"\"\t\"\"\t\"\"\n"
	brightspace = "OrgDefinedId,Last Name,First Name,Week 5 Points Grade <Numeric MaxPoints:50 Weight:10>,End-of-Line Indicator\n" +
		"#2,Lée,Ann,{>47},#\n#1,Same,Name,,#\n#3,Same,Name,5,#\n#4,Two,Spaces,,#\n"
)

// state returns an export as it is before (1) or after (2).
func state(export string, which int) string {
	for strings.Contains(export, "{") {
		before, rest, _ := strings.Cut(export, "{")
		change, after, _ := strings.Cut(rest, "}")
		export = before + strings.SplitN(change, ">", 2)[which-1] + after
	}
	return export
}

func utf16(text string) string {
	text, _ = unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM).NewEncoder().String(text)
	return text
}

func TestOnlyTheColumnsCellsChange(t *testing.T) {
	for name, c := range map[string]struct {
		export, column string
		grades         []grade.Grade
		notes          string // with | between the parts
	}{
		"Canvas": {
			canvas, "week 5 c", class(grade.Canvas, "astudent|4101|94", "team_2|4102|100", "cstudent|4103|", "dstudent|9|50"),
			`Filled 2 of the 4 rows of "Week 5 c (8)", out of 15.|B, Student (4102): was 3.00, is 15|others:` + "\n" +
				`  team_2, under B, Student (4102)` + "\nThese|dstudent, with 7.5: no row is theirs|no score, and keep their cell:\n  C, Student|" +
				"no submission, and keep their cell:\n  D, Student (4104)",
		},
		"Canvas, from Gradescope": {canvas, "Week 5 c (8)", class(grade.Gradescope, "X|001|94", "Y|002|100", "Student D|999|1"), "Student D, with"},
		"Canvas, from folders":    {canvas, "Week 5 c", class("", "Student A||94", "BB||100", "4103||1"), "4103, with"},
		"Excel's line ends on a Mac, and other columns first": {
			"W (1),ID,Student\r5,,Points Possible\r{>4.7},1,\"A, B\"\r", "W", class(grade.Canvas, "a|1|94"), "",
		},
		"an old code page": {
			strings.Replace(brightspace, "Lée,Ann,{>47}", "L\xe9e,Ann,", 1), "Week 5",
			class(grade.Brightspace, "Ann Lée|1|94", "Two Spaces|5|"), "not UTF-8|Ann Lée, with 47",
		},
		"a comma that needs quotes": {
			"Student,ID,W (1)\nPoints Possible,,\"5,00\"\nA,1,{>\"4,7\"}\n", "W", class(grade.Canvas, "a|1|94"), "out of 5.",
		},
		"whole numbers and semicolons": {"Student;ID;W (1)\nPoints Possible;;5\n\xe9;1;{>4,7}\n", "W", class(grade.Canvas, "a|1|94"), ""},
		"thousands":                    {"Student;ID;W (1)\nPoints Possible;;1.000,00\nA;1;{>940}\n", "W", class(grade.Canvas, "a|1|94"), ""},
		"Moodle": {
			moodle, "Grade", class(grade.Moodle, "Ann ONeil|31|94", "B b C|32|100", "Renamed|33|0"),
			"out of 10.\nThese are late, and have no penalty:\n  Ann O'Neil (Participant 31)|  E (Participant 34)",
		},
		"Moodle, with identities hidden": {
			"Identifier,Status,Grade,Maximum Grade\nParticipant 5,x,{>94},100.00\n", "Grade", class(grade.Moodle, "Participant|5|94"), "",
		},
		"Moodle's groups, whose numbers are participants' too": {
			german, "Bewertung", class(grade.Moodle, "Team 2|2|94", "Team 1a|1|100", "Standardgruppe||6", "Team 9|5|100"),
			"Team 9, with 12,5: no row|  E (Teilnehmer/in5)",
		},
		"Blackboard": {blackboard, "Ends Game", class(grade.Blackboard, "X|AA101|94", "B B|b|1"), "out of 20.\nThese submissions|B, B (bb202)"},
		"Brightspace": {
			brightspace, "Week 5", class(grade.Brightspace, "Ann Le\u0301e|1|94", "Name Same|3|1", "Two Spaces|5|1", "Two  Spaces|6|1"),
			"Name Same, with 0.5: 2 rows could be theirs|Two  Spaces, with 0.5: another submission|Same, Name (#3)",
		},
	} {
		saved := func(text string) string { return text }
		if name == "Blackboard" {
			saved = utf16
		}
		_, file, notes, err := fill(saved(state(c.export, 1)), c.column, c.grades)
		if want := saved(state(c.export, 2)); err != nil || file != want {
			t.Errorf("%s: %v\n got %q\nwant %q", name, err, file, want)
		}
		for want := range strings.SplitSeq(c.notes, "|") {
			if !strings.Contains(notes, want) {
				t.Errorf("%s: the notes lack %q:\n%s", name, want, notes)
			}
		}
	}
}

func TestWhatIsWrongIsRefusedWithTheColumnsFound(t *testing.T) {
	one := class(grade.Canvas, "a|4101|1")
	anonymous, ofEndsGame := class(grade.Canvas, "anon_4101|4101|1"), class(grade.Blackboard, "a|aa101|1")
	anonymous[0].Student.IsAnonymous, ofEndsGame[0].Student.Task = true, "Ends Game"
	for _, c := range []struct {
		export, column string
		grades         []grade.Grade
		want           string
	}{
		{canvas, "Week 6", one, `no column "Week 6" that takes points.` + "\n" + `These columns take points: "Week 5 (7)", "Week 5 b (9)"`},
		{canvas, "", one, "say which column"},
		{canvas, "Current Score", one, `The others are "Student", "ID"`},
		{canvas, "Week 5 b", one, `has "0.00" for its maximum`},
		{strings.Replace(canvas, "5 b", "5", 1), "Week 5", one, "2 columns called"},
		{canvas, "Week 5", class(grade.Canvas, "astudent|1|1"), "another course's"},
		{canvas, "Week 5", anonymous, "anonymous"},
		{canvas + ",", "Week 5", one, "line 8 has 10 cells, and the header 9"},
		{canvas + `"`, "Week 5", one, "line 8"},
		{"Student,ID,W (1)\nPoints Possible,,1.000\n", "W", one, "two ways"},
		{moodle, "Grade", one, "it is from Moodle, and the download is from Canvas"},
		{moodle, "Maximum Grade", one, `take points: "Grade"`},
		{moodle, "Grade", class(grade.Moodle, "Ann O'Neil|131|1", "D|133|1"), "another one's worksheet"},
		{moodle, "Grade", class(grade.Moodle, "Team 1|31|1", "Team 2|32|1"), "another one's worksheet"},
		{blackboard, "Total", ofEndsGame, "no column"},
		{blackboard, "HW", ofEndsGame, `the download is of "Ends Game", and the column is "HW"`},
		{"OrgDefinedId,W Points Grade <Numeric MaxPoints:5>,End-of-Line Indicator\n#1,,#", "W", class(grade.Brightspace, "A|1|1"), "no names"},
		{"student,score\na,1\n", "score", one, `Its columns are "student", "score"`},
		{"PK\x03\x04", "W", one, "as CSV"},
		{"\xd0\xcf\x11\xe0", "W", one, "as CSV"},
		{"\n", "W", one, "it is empty"},
	} {
		if _, _, _, err := fill(state(c.export, 1), c.column, c.grades); !strings.Contains(fmt.Sprint(err), c.want) {
			t.Errorf("got %v\nwant %s", err, c.want)
		}
	}
}

func TestEachMemberOfAGroupGetsAReportThatMoodleTakes(t *testing.T) {
	for want, c := range map[string]struct {
		export, column, student string
	}{
		"A_1_assignsubmission_file_report C_3_assignsubmission_file_report": {german, "Bewertung", "Team 2|2|1"},
		"B b C_32_assignsubmission_file_report":                             {moodle, "Grade", "B b C|32|"},
	} {
		b, _, _, err := fill(state(c.export, 1), c.column, class(grade.Moodle, c.student))
		if err != nil {
			t.Fatal(err)
		}
		if got := strings.Join(b.FeedbackStems(0, strings.TrimSpace), " "); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

// Package csv, which writes and reads whole tables, is the oracle.
func TestAnyOtherCellSurvives(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		text := rapid.StringOfN(rapid.SampledFrom([]rune("a名\",;\t\n ")), 0, 5, -1)
		rows := [][]string{{"Student", "ID", "W (1)"}, {"Points Possible", "", "200"}}
		for i := range rapid.IntRange(1, 4).Draw(t, "students") {
			rows = append(rows, []string{text.Draw(t, "name"), fmt.Sprint(i), text.Draw(t, "mark")})
		}
		for i := 0; rapid.Bool().Draw(t, "more") && i < 2; i++ {
			for r := range rows {
				rows[r] = append(rows[r], map[bool]string{true: "Section", false: text.Draw(t, "cell")}[r == 0])
			}
		}
		var export strings.Builder
		w := csv.NewWriter(&export)
		w.Comma, w.UseCRLF = rapid.SampledFrom([]rune(",;\t")).Draw(t, "separator"), rapid.Bool().Draw(t, "crlf")
		w.WriteAll(rows)
		chosen := rapid.IntRange(0, len(rows)-3).Draw(t, "chosen")
		_, file, _, err := fill(export.String(), "W", class(grade.Canvas, fmt.Sprintf("a|%d|47", chosen)))
		r := csv.NewReader(strings.NewReader(file))
		r.Comma, rows[2+chosen][2] = w.Comma, "94"
		if got, readErr := r.ReadAll(); err != nil || readErr != nil || !slices.EqualFunc(got, rows, slices.Equal) {
			t.Fatalf("%v, %v\n got %q\nwant %q", err, readErr, got, rows)
		}
	})
}

func FuzzFill(f *testing.F) {
	for _, export := range []string{canvas, moodle, german, blackboard, brightspace} {
		for _, column := range []string{"Week 5", "Grade", "Bewertung", "HW"} {
			f.Add(state(export, 1), column)
		}
	}
	f.Fuzz(func(t *testing.T, export, column string) {
		for _, site := range []grade.Site{"", grade.Moodle} {
			_, file, _, err := fill(export, column, class(site, "aa||", "Ann Lée||", "A|1|", "D|33|", "aa101||"))
			if isUTF16 := strings.HasPrefix(export, "\xff\xfe") || strings.HasPrefix(export, "\xfe\xff"); err == nil && file != export && !isUTF16 {
				t.Errorf("without any score, it became %q", file)
			}
		}
	})
}

func TestMoodlesNamesForItsFilesMustAgree(t *testing.T) {
	b, err := Read(strings.NewReader(state(moodle, 1)), "Grade")
	if err != nil {
		t.Fatal(err)
	}
	for names, isRefused := range map[[2]string]bool{
		{"CS 1-Week 5-812.zip", "Grades-CS 1-Week 4-790.csv"}:            true,
		{"CS-1-Week 5--812 (1)", "Bewertungen-CS-1-Week 4--790(2).csv"}:  true,
		{"CS 1-Week 5-812 (1).zip", "Grades-CS 1-Week 5-Team 2-812.csv"}: false,
		{"my-week-5.zip", "marks-of-term-2.csv"}:                         false,
		{"submissions.zip", "Grades-CS 1-Week 4-790.csv"}:                false,
	} {
		if err := b.CheckNames(names[0], names[1]); (err != nil) != isRefused {
			t.Errorf("%q: %v", names, err)
		}
	}
}

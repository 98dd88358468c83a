package api

import (
	"encoding/json"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func ask(t *testing.T, route string, req Request) string {
	t.Helper()
	body, _ := json.Marshal(req)
	answer, err := Routes["api/"+route].Answer(body)
	if err != nil {
		t.Fatalf("%+v: %v", req, err)
	}
	return string(answer)
}

func TestAnswers(t *testing.T) {
	for _, c := range []struct {
		route string
		req   Request
		want  string
	}{
		{"lesson", Request{Row: "Input: nums = [1, 5, 233, 7]"}, `"link":"1,5,233,7","page":{"skipped":""`},
		{"lesson", Request{Row: "[]"}, `"link":"[]"`},
		{"lesson", Request{Row: "9007199254740993"}, `"first":"9007199254740993"`},
		{"lesson", Request{Row: "1\nx"}, `{"error":"Line 2: \"x\" is not a number`},
		{"lesson", Request{Row: "1 x"}, `{"error":"\"x\" is not a number`},
		{"lesson", Request{Row: "1 2\n3 4"}, "brackets"},
		{"lesson", Request{Row: strings.Repeat("1 ", 101)}, "this page takes at most 100 numbers"},
		{"lesson", Request{Row: "O\n5\n2"}, `"link":"5,2","page":{"skipped":"Skipped the title \"O\"`},
		{"game", Request{Row: "1 5 233 7", Moves: "RL"}, "Move 1 cost you 222 points"},
		{"game", Request{Row: "1 5 233 7", Second: true}, "You have 0, and the opponent has 1."},
		{"game", Request{Row: "1 5", Moves: "LL"}, "do not fit"},
		{"game", Request{Row: "1 5", Moves: "x"}, "do not fit"},
	} {
		if got := ask(t, c.route, c.req); !strings.Contains(got, c.want) {
			t.Errorf("%+v: %.300s lacks %s", c.req, got, c.want)
		}
	}
}

func TestARefusalSpeaksOfNoFileOrFlag(t *testing.T) {
	for _, text := range []string{
		"", " \n", "x", "1 2\n3 4", "3\n1 2", "2\n1 2\n2\n3 4", "[1] [2]", "[[1], [2]]", "[1, 2", "1.5", "1,,2",
		"a,b\n1,2\n3,4", "0,7\n1,8\n2,9", "9223372036854775807 1", strings.Repeat("1\n", 102),
	} {
		_, refusal := LessonFor(text)
		if refusal != nil && regexp.MustCompile(`\bfile|--`).MatchString(refusal.Message) {
			t.Errorf("%.30q: %s", text, refusal.Message)
		}
	}
}

func TestATypoIsLocated(t *testing.T) {
	// Bars stand around the typo.
	for marked, want := range map[string]string{
		strings.Repeat("10 ", 56) + "19 |1O| 4 1O": "place 58 of the row, after 19.",
		"nums = [1, 2,|,| 3, 4]":                   "place 3 of the row, after 2.",
		"105 5 |05| 6":                             "place 3 of the row, after 5.",
		"# 😀 x\n−1\n2\n|x|\n3":                     "place 3 of the row, after 2.",
		"|1.5| 2 3":                                "place 1 of the row.",
		strings.Repeat("1 ", 101):                  "at most 100 numbers.",
	} {
		_, refusal := LessonFor(strings.ReplaceAll(marked, "|", ""))
		var typo *Typo
		if parts := strings.Split(marked, "|"); len(parts) == 3 {
			from := len([]rune(parts[0])) + strings.Count(parts[0], "😀")
			typo = &Typo{from, from + len(parts[1])}
		}
		if !strings.HasSuffix(refusal.Message, want) || !reflect.DeepEqual(refusal.Typo, typo) {
			t.Errorf("%.30q: %s at %v", marked, refusal.Message, refusal.Typo)
		}
	}
}

// keysOf lists the keys of a JSON value, and after each those of what it holds, as in "line.end".
func keysOf(value any, prefix string) (keys []string) {
	switch value := value.(type) {
	case []any:
		if len(value) > 0 {
			return keysOf(value[0], prefix)
		}
	case map[string]any:
		for key := range maps.Keys(value) {
			keys = append(append(keys, prefix+key), keysOf(value[key], prefix+key+".")...)
		}
	}
	return keys
}

// Programs rely on these. Add to the lists, and never remove a key.
func TestThePermanentKeys(t *testing.T) {
	for route, want := range map[string]string{
		"lesson": `nums verdict first second reading link line.player line.end line.index line.takes line.first
			line.second cells.i cells.j cells.value cells.onPath cells.says fusion.kind fusion.from fusion.to
			fusion.says fusion.blocks.value fusion.blocks.len work.method work.steps work.of notes.title notes.text`,
		"game": `nums you lo hi over result hint review
			moves.player moves.end moves.index moves.takes moves.first moves.second`,
	} {
		var answer any
		json.Unmarshal([]byte(ask(t, route, Request{Row: "3 9 1 2", Moves: "L"})), &answer)
		for key := range strings.FieldsSeq(want) {
			if !slices.Contains(keysOf(answer, ""), key) {
				t.Errorf("%s lacks %s", route, key)
			}
		}
	}
}

func TestNoFigureIsAJSONNumber(t *testing.T) {
	req := Request{Row: "1000003 5000001 2000007 9000011 3000017", Moves: "L"}
	for _, route := range []string{"lesson", "game"} {
		if figure := regexp.MustCompile(`(":|\[)-?\d{6,}`).FindString(ask(t, route, req)); figure != "" {
			t.Errorf("%s has %s", route, figure)
		}
	}
}

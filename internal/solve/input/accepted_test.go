package input

import (
	"fmt"
	"maps"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

const example = "[[1 5 233 7]]"

var accepted = []struct {
	text   string
	format Format
	want   string
}{
	{"1 5 233 7\n", Auto, example},
	{"1,5,233,7", Auto, example},
	{"1; 5 ;233;7;\r\n", Auto, example},
	{"\t1\t5  233 7 # the example\n\n", Auto, example},
	{"1\u00a05\u00a0 233\u00a07\u00a0", Auto, example},
	{"100,200,300", Auto, "[[100 200 300]]"},
	{"1,5, 233,7", Auto, example},
	{"1, 500, 200", Auto, "[[1 500 200]]"},
	{"3\n100,200,300", Auto, "[[100 200 300]]"},
	{"[100,200,\n300]", Auto, "[[100 200 300]]"},
	{"1,200\n1, 200\n750", Lines, "[[1 200] [1 200] [750]]"},
	{"1,200,200,200,200,200,200,200, 3", Auto, "[[1 200 200 200 200 200 200 200 3]]"},
	{"#Price\n1\n5\n233\n7", Auto, example},
	{"0", Auto, "[[0]]"},
	{"4\n1 5 233 7\n", Auto, example},
	{"4\n1 5\n233 7\n", Auto, example},
	{"4\n1\n5\n233 7\n", Auto, example},
	{"3\n9223372036854775807\n0 0\n", Auto, "[[9223372036854775807 0 0]]"},
	{"1\r5\r233\r7\r", Auto, example},
	{"1,\n5,\n233,\n7\n", Auto, example},
	{"value\r\n1\r\n5\r\n\r\n233\r\n7\r\n", Auto, example},
	{"\ufeffAuction - lots\n=====\n\n\"Price [USD]\" # in 2026\n1\n5\n233\n7", Auto, example},
	{"sep=;\nPr\xe9is\n1;5;233;7", Auto, example},
	{"Report\n\"\"\n,,\nvalue\n1\n5\n233\n7", Auto, example},
	{"# 4 lots\n#\n1 5 233 7", Auto, example},
	{utf16("1 5 233 7\r\n", unicode.LittleEndian, unicode.UseBOM), Auto, example},
	{utf16("[1, 5, 233, 7]", unicode.BigEndian, unicode.UseBOM), Auto, example},
	{"+1 \"5\" 2.33e+02 7.0", Auto, example},
	{"−3 -0 0.00 1e7 1.000e3 1200e-2 0e999999999", Auto, "[[-3 0 0 10000000 1000 12 0]]"},
	{"9007199254740993.0", Auto, "[[9007199254740993]]"},
	{"Input: nums = [1,5,233,7]\n", Auto, example},
	{"n = 4, nums = [1,5,233,7]", Auto, example},
	{"int a[4] =\n{1, 5,\n 233, 7,};\n", Auto, example},
	{"int[] nums = new int[]{1, 5, 233, 7};", Auto, example},
	{"nums := []int64{1, 5, 233, 7}", Auto, example},
	{"nums =\n[1\n,5\n,233\n,7]", Auto, example},
	{"[  1.   5. 233.   7.]", Auto, example},
	{`{"1", "5", "233", "7"}`, Auto, example},
	{`{"id": 1.5, "x": {"nums": [9], "s": "a\"]# "}, "nums" : [1,5,233,7], "ok": null}`, Auto, example},
	{`{"note": "` + strings.Repeat("x", 3*bufferSize) + `", "nums": [1,5,233,7]}`, Auto, example},
	{"[]", Auto, "[[]]"},
	{"nums = []", Auto, "[[]]"},
	{"[[1,2],[],[[3]]]", Auto, "[[1 2] [] [3]]"},
	{"a = [1,2]; b = [3 4]\n{5}", Auto, "[[1 2] [3 4] [5]]"},
	{"{\"nums\":[1]}\n[{\"nums\":[2]},{\"nums\":[]}]", Auto, "[[1] [2] []]"},
	{"[[[[[[[[1]]]]]]]]", Auto, "[[1]]"},
	{"1 5 2\n\n4\n1,5\n", Lines, "[[1 5 2] [4] [1 5]]"},
	{"[1,2]\n[3]", Lines, "[[1 2] [3]]"},
	{"3\n1\n5\n2\n", Row, "[[3 1 5 2]]"},
	{"1 5\n233,7", Row, example},
	{"[[1],[5],[233],[7]]", Row, example},
	{"3\n1\n5\n2\n", Counted, "[[1 5 2]]"},
	{"4 1 5 233 7", Counted, example},
	{"0\n", Counted, "[[]]"},
	{"2\n3\n2 9 4\n4\n6 1\n8 3\n", Games, "[[2 9 4] [6 1 8 3]]"},
	{"3 3 2 9 4 0 1 7", Games, "[[2 9 4] [] [7]]"},
	{"1\n1\n5\n", Games, "[[5]]"},
	{"1,5,2,,\n,,,,\n1,5,233,7,9\n", Lines, "[[1 5 2] [1 5 233 7 9]]"},
	{"[  1 500\n   2 300]", Auto, "[[1 500 2 300]]"},
	{"1000 200\t300", Auto, "[[1000 200 300]]"},
	{",Lots,,\n1,5,233,7", Auto, example},
	{",value\n1,5,233,7", Auto, example},
	{",value\n0,1\n1,5\n2,233\n3,7\n", Row, example},
	{"[array([1, 5]), array([2])]", Auto, "[[1 5] [2]]"},
	{"a := [][]int{{1, 5}, {2}}\n[]int{3}", Auto, "[[1 5] [2] [3]]"},
	{"Game 1:\n(1,)\nGame 2:\n()", Auto, "[[1] []]"},
	{"a: [1,2] b = c(3)", Auto, "[[1 2] [3]]"},
	{"{2_000L, -1'000'000}", Auto, "[[2000 -1000000]]"},
	{"\t0\n\t7\n\t5", Auto, "[[0 7 5]]"},
	{"\tLots\n\t7\t5", Auto, "[[7 5]]"},
	{"[1,5\n233,7]", Auto, example},
	{`a := []int{"-4"}`, Auto, "[[-4]]"},
	{"Array\n(\n    [0] => 1\n    [1] => 5\n    [2] => 233\n    [3] => 7\n)\n", Auto, example},
	{"nums = -5", Auto, "[[-5]]"},
}

// spellings are the example as languages print and declare it, and as it is pasted.
var spellings = []string{
	"(1, 5, 233, 7)", "nums = (\n1, 5,\n233, 7,\n)", "nums: List[int] = [1,5,233,7]", "{'k': 3, 'nums': [1,5,233,7]}",
	">>> [1,5,233,7]", "Out[3]: [1,5,233,7]", "['1', '5', '233', '7']", "array('i', [1, 5, 233, 7])",
	"array([  1,   5,\n       233,   7], dtype=int32)", "x = np.array([1,5,233,7])", "deque([1, 5, 233, 7], maxlen=4)",
	"tensor([1., 5., 233., 7.])", "[np.int64(1), np.int64(5), np.int64(233), np.float64(7.0)]",
	"List<Integer> a = Arrays.asList(1, 5, 233, 7);", "var a = new ArrayList<>(List.of(1, 5, 233, 7));",
	"new long[] {1L, 5L, 233L, 7L}", "val a = intArrayOf(1,5,233,7)", "val res0: List[Int] = List(1, 5, 233, 7)",
	"vector<int> nums{1,5,233,7};", "std::array<long long, 4> a{\n1LL,5,233,7}; // wins",
	"int *a = (int[]){1,5,233,7};",
	"$1 = std::vector of length 4, capacity 4 = {1, 5, 233, 7}", "var a = new List<int>() {1,5,233,7};",
	"[]int{1,5,233,7}", "[4]int{1,5,233,7}", "a := [...]int{1,5,233,7}", "let nums: Vec<i32> = vec![1,5,233,7];",
	"let a: [i32; 4] = [1i32,5,233,7];", "let a = [|1; 5; 233; 7|]", "let nums: [Int] = [1,5,233,7]",
	"const nums: number[] = [1,5,233,7];", "(4) [1, 5, 233, 7]", "Int32Array(4) [ 1, 5, 233, 7 ]",
	"[ 1n, 5n, 233n, 7n ]",
	"{ nums: [ 1, 5, 233, 7 ], id:3 }", "$a = array(1,5,233,7);", "=> [1, 5, 233, 7]", "my @a = (1,5,233,7);",
	"$a = 1,5,233,7", "nums ==> int[4] { 1, 5, 233, 7 }",
	"a=(1 5 233 7)", "'(1 5 233 7)", "@(1,5,233,7)", "x <- c(1L, 5L, 233L, 7L)", " [1]   1   5\n [3] 233   7",
	"// Input: nums = [1,5,233,7]", "(1) nums = [1,5,233,7]", "{ // 4 lots\n1, 5,\n// the rest\n233, 7}",
	"nums: [1,5,233,7]", "nums:\n[1,5,233,7]", "nums = 1 5 233 7", "Input: nums = 1,5,233,7", "nums：1，5，233，7",
	"输入：nums = ［1，5，233，7］", "【1、5、233、7】", "１　５　２３３　７", "`[1,5,233,7]`", "“1” “5” “233” “7”",
}

// titled are the example after something skipped, with the note on that.
var titled = map[string]string{
	"O\n1\n5\n233\n7":                 `the title "O" on line 1`,
	"\nColumn1\r\n1\r\n5\r\n233\r\n7": `the title "Column1" on line 2`,
	"Column 1\n1\n5\n233\n7":          `the title "Column 1" on line 1`,
	"Sales 2024\n(USD)\n1 5 233 7":    `the title "Sales 2024" on line 1, the title "(USD)" on line 2`,
	"Prices: [USD]\n1\n5\n233\n7":     `the title "Prices: [USD]" on line 1`,
	"Q1,Q2,Q3,Q4\n1,5,233,7":          `the title "Q1,Q2,Q3,Q4" on line 1`,
	"n = 4\nnums = [1,5,233,7]":       `the title "n = 4" on line 1`,
	"a\nb\nc\nd\ne\n1 5 233 7":        `the title "c" on line 3, and more to line 5`,
	",v\n0,1\n1,5\n2,233\n3,7\n":      `the title ",v" on line 1, the index in the first column`,
}

// indexed are the example as pandas, R and spreadsheets write a column.
var indexed = []string{
	",0\n0,1.0\n1,5.0\n2,233.0\n3,7.0\n",
	"\t0\n0\t1\n1\t5\n2\t233\n3\t7\n",
	",Price\n,1\n,5\n,233\n,7\n",
	",value\nAda,1\nBo,5\n2024-01-05,233\n9,7\n",
	"\tvalue\n3\t1\n7\t5\n8\t233\n11\t7\n",
	"Unnamed: 0,v,\n0,1,\n1,5,\n2,233,\n3,7,\n",
	"id;value\r\n1;1\r\n2;5\r\n3;233\r\n4;7\r\n",
	"\"\",\"x\"\n\"1\",1\n\"2\",5\n\"3\",233\n\"4\",7",
	"\"x\"\n\"1\" 1\n\"2\" 5\n\"3\" 233\n\"4\" 7",
	"    x\n1   1\n2   5\n3 233\n4   7",
	"0      1\n1      5\n2    233\n3      7\nName: v, dtype: int64",
}

func TestAccepted(t *testing.T) {
	for _, c := range accepted {
		if rows, err := Rows(c.text, Options{Format: c.format}); err != nil || fmt.Sprint(rows) != c.want {
			t.Errorf("%.80q: got %v, %v; want %s", c.text, rows, err, c.want)
		}
	}
}

func readNoting(text string) (rows, note string, err error) {
	got, err := Rows(text, Options{Skipped: func(n string) { note += n }})
	return fmt.Sprint(got), note, err
}

func TestSpellingsAloneAndInAFence(t *testing.T) {
	for _, spelling := range spellings {
		for _, frame := range []string{"%s", "```c++\n%s\n```\n", "~~~\r\n%s\r\n~~~"} {
			text := fmt.Sprintf(frame, spelling)
			if rows, note, err := readNoting(text); rows != example || note != "" || err != nil {
				t.Errorf("%q: got %s, %q, %v", text, rows, note, err)
			}
		}
	}
}

func TestWhatIsSkippedIsNoted(t *testing.T) {
	notes := maps.Clone(titled)
	for _, text := range indexed {
		notes[text] = "the index in the first column"
	}
	for text, want := range notes {
		rows, note, err := readNoting(text)
		if rows != example || strings.Count(note, "skipped ") != 1 || !strings.Contains(note, want) || err != nil {
			t.Errorf("%q: got %s, %q, %v; want the note %q", text, rows, note, err, want)
		}
	}
}

package syntax

import "github.com/winner/winner/internal/check/source"

// C is that language.
var C = &Language{
	Name: "C", Folder: "c", Extensions: []string{".c"},
	Syntax: source.Syntax{Preprocessor: true}, Bool: "bool", Int: "long long",
	MaxVariants: 800, Crash: nativeCrash,
	Edits:         nativeEdits,
	MissingImport: missingHeader,
	Libraries:     headers,
}

// CPP is C++.
var CPP = &Language{
	Name: "C++", Folder: "cpp", Extensions: []string{".cpp", ".cc", ".cxx", ".c++"},
	Syntax: source.Syntax{Preprocessor: true},
	Bool:   "bool", Int: "long long",
	MaxVariants: 400, Crash: nativeCrash,
	Edits:         nativeEdits,
	MissingImport: missingHeader,
	Libraries:     headers,
}

var nativeEdits = Edits{
	Words: map[string]string{
		"static": "", "unsigned": "", "size_t": "int", "bool": "int", "front": "back", "back": "front",
		"pop_front": "pop_back", "pop_back": "pop_front",
	},
	Wider: map[string]string{
		"int": "long long", "short": "int", "char": "int", "float": "double", "int32_t": "int64_t",
		"INT_MIN": "LLONG_MIN", "INT_MAX": "LLONG_MAX", "abs": "llabs",
	},
	Huge: "1000000000000000000LL",
	Idioms: []Idiom{
		{Slip: `(accumulate\(.*, 0)\)`, Meant: "${1}LL)"},
		{Slip: `^(\w[\w ]* \w+(?:\[\w+\])+);$`, Meant: "$1 = {0};"},
		{Slip: `^((?:int|long long|ll) \w+);$`, Meant: "$1 = 0;"},
		{Slip: `^(# ?define \w+\(.*?\)) +(.*)`, Meant: "$1 ($2)"},
		{Slip: `^(\w+ = )`, Meant: "long long $1"}, // a global that the calls of a recursion share
		{Slip: `^((?:std::)?cout << [^"']*);$`, Meant: `$1 << '\n';`},
		{Slip: `\bmalloc\((.*)\);`, Meant: "calloc(1, $1);"},
		{Slip: `^(memset\((\w+), [^,]+, ).*\);`, Meant: "${1}sizeof($2));"},
		{Slip: `(vector<vector<[\w ]+> ?>) (\w+[,)])`, Meant: "$1& $2"},
	},
}

const nativeCrash source.Pattern = `terminate called after throwing an (instance of .+(?:\n  what.+)?)|` +
	`\S+: \S+:\d+: .*(Assertion .+ failed)|` +
	`\S+:\d+:\d+: runtime error: (.+?)(?: (?:to |at )?(?:address )?0x.*)?\n|` +
	`(?:AddressSanitizer:DEADLYSIGNAL\n)?=+\n==\d+==ERROR: (AddressSanitizer: (?:attempting |requested )?[\w-]+)`

const missingHeader source.Pattern = `fatal error: '?([^\s:']+)(?:: No such file|' file not found)`

const headers = `assert.h ctype.h limits.h math.h stdbool.h stddef.h stdint.h stdio.h stdlib.h string.h uthash.h
	algorithm array bitset cassert climits cmath cstdint cstdio cstdlib cstring deque functional iomanip iostream
	limits map numeric queue set sstream stack string tuple unordered_map unordered_set utility vector
	bits/stdc++.h bits atcoder/all`

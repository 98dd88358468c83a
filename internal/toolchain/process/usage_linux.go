package process

import (
	"bytes"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"
)

const (
	pollEvery = 10 * time.Millisecond
	clockTick = 10 * time.Millisecond // the unit of times in /proc, on every architecture
)

// usage reads what the group has consumed. Listing /proc is the dear part, so new
// members are looked for at intervals that grow with the group's age, unless a crowd has started.
func (g *group) usage() Usage {
	const crowd = 100
	ids := g.members
	_, newest := load()
	if age := time.Since(g.started); age >= g.listAgainAt || newest-g.newest > crowd || newest < g.newest {
		g.listAgainAt, g.newest = age+min(age, time.Second/4), newest
		ids = slices.Compact(slices.Sorted(slices.Values(append(startedSince(g.leader, newest), ids...))))
	}
	var table []entry
	for _, id := range ids {
		if e, ok := readStat(id); ok {
			table = append(table, e)
		}
	}
	return g.add(table)
}

// load returns how many processes and threads the machine has, and the id of the newest.
func load() (tasks, newest int) {
	text, _ := os.ReadFile("/proc/loadavg") // such as "0.20 0.18 0.12 1/80 11206"
	_, end, _ := strings.Cut(string(text), "/")
	_, _ = fmt.Sscan(end, &tasks, &newest) // zeros do no harm
	return tasks, newest
}

// startedSince lists a process and those with later ids. Ids are given out in order, and
// begin again at the top, so those run from it to the newest.
func startedSince(first, newest int) (ids []int) {
	names, _ := os.ReadDir("/proc") // without it, nothing is known to run
	for _, name := range names {
		if id, err := strconv.Atoi(name.Name()); err == nil && (id >= first || newest < first && id <= newest) {
			ids = append(ids, id)
		}
	}
	return ids
}

// readStat reads /proc/ID/stat, whose fields are numbered in proc_pid_stat(5).
func readStat(id int) (e entry, ok bool) {
	text, _ := os.ReadFile("/proc/" + strconv.Itoa(id) + "/stat")
	// Field 2 is the program's name in parentheses, and may hold anything.
	fields := strings.Fields(string(text[bytes.LastIndexByte(text, ')')+1:]))
	if len(fields) < 22 {
		return e, false // it has just ended
	}
	field := func(number int) int64 {
		value, _ := strconv.ParseInt(fields[number-3], 10, 64)
		return value
	}
	ticks := field(14) + field(15) + field(16) + field(17) // its own, and those of children that have ended
	used := Usage{time.Duration(ticks) * clockTick, field(24) * int64(os.Getpagesize()), int(field(20))}
	return entry{id, int(field(4)), used}, true
}

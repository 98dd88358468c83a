package repair

import (
	"strings"

	"github.com/winner/winner/internal/check/source"
)

// startsOperand reports whether an operand starts at token i, whose value is read.
func (c *code) startsOperand(i int) bool {
	before := c.At(i - 1)
	isCall := c.At(i).Is("(") &&
		(c.EndsOperand(i-1) || before.Is("if", "for", "while", "range", "sizeof", "func", "function"))
	last := c.OperandEnd(i)
	return last >= i && !before.Is(".", "::", "->", "new", "def", "fn", "func", "function") && !isCall &&
		!(c.IsName(i) && c.isDeclaration(i)) && !c.At(last+1).Is("=", "+=", "-=", "=>") && !c.isParameter(i)
}

// isCount reports whether the operand is a scalar or a length, and so may be off by one.
func (c *code) isCount(first, last int) bool {
	return c.At(last).Is(c.scalars...) || c.At(first).Is("len") || c.At(last).Is("length") ||
		c.At(last-2).Is("size", "len") && c.At(last).Is(")")
}

func (e *editor) changeOperand(first int) {
	last := e.OperandEnd(first)
	text, before, after := e.Between(first, last), e.At(first-1), e.At(last+1)
	isScaled := before.Is("*", "/", "%", "//") || after.Is("*", "/", "%", "//", ">>", "as")
	if e.isCount(first, last) {
		// In a sum of counts only the last takes the 1, and none does if a number can.
		isLast := !after.Is("+", "-") || !e.isCount(last+2, e.OperandEnd(last+2)) && e.At(last+2).Kind != source.Number
		for _, step := range []string{" + 1", " - 1"} {
			if isScaled {
				e.replace(first, last, "("+text+step+")", common+1, text+step)
			} else if isLast {
				e.replace(first, last, text+step, common, text+step)
			}
		}
	}
	if first == last && e.At(first).Is(e.scalars...) {
		e.changeVariable(first)
	}
	if e.At(first).Kind == source.Number {
		return
	}

	isValue := !e.isCount(first, last) || first == last && !e.At(first).Is(e.indexes...)
	if isValue && !isScaled && !before.Is("+", "-", "!") {
		e.negate(first, last)
	}
	if before.Is("-") && !e.EndsOperand(first-2) {
		e.replace(first-1, first-1, "", common, "no minus")
	}
	if e.At(last).Is("]") && (before.Is("return", "=") && after.Kind != source.Operator || after.Is(";")) {
		e.replace(first, last, "0", possible, "").isBaseCase = true
	}
	if e.At(last).Is("]") && before.Is("return", "=") {
		e.chooseLarger(first, last)
		for _, element := range e.elements(first) {
			e.replace(first, last, element, possible, "").isBaseCase = true
		}
	}
	if last > first && !e.At(first).Is("(", "max", "min", "Math", "std") {
		e.moveStep(first, last)
	}
	if e.Follow(last+1, "%", "2") || e.Follow(last+1, "&", "1") {
		e.countTurnsFromTheStart(first, last)
	}
	if !isScaled && !e.At(first).Is("System", "fmt", "std", "endl") {
		e.convertResult(first, last)
	}
	if e.isSubgame(first, last) && !before.Is("+", "-") && !after.Is("+", "-", "!=", "==", ">=", ">") {
		for _, element := range e.elements(first) { // the number taken has been left out
			e.replace(first, last, element+" - "+text, rare-1, "")
			e.replace(first, last, element+" + "+text, rare-1, "")
		}
	}
}

// negate proposes the operand's opposite, as a number and as a truth value.
func (e *editor) negate(first, last int) {
	text, not := e.Between(first, last), "!"
	if e.Indented {
		not = "not "
	}
	isArgument := first == last && e.At(first).Is(e.scalars...) && e.At(first-1).Is(",")
	if isArgument { // whose turn it is, passed on as it was
		for _, flipped := range []string{not + text, "1 - " + text, "-" + text} {
			e.replace(first, last, flipped, possible, flipped)
		}
	} else if e.isSubgame(first, last) || e.At(first-1).Is("return", "if", "?", ":", "else") || e.At(first-2).Is("if") {
		e.replace(first, last, "-"+text, possible, "minus")
		negation := possible + 1
		if first == last && (e.At(first-1).Is("if") || e.At(last+1).Is("?")) { // a flag that is the whole condition
			negation = common - 1
		}
		e.replace(first, last, not+text, negation, "not")
	}
}

// isSubgame reports whether the operand is a cell of a table, or a call of an own function.
func (c *code) isSubgame(first, last int) bool {
	callee := c.At(c.Partner(last) - 1)
	return last > first &&
		(c.At(last).Is("]") && callee.Is("]") || c.At(last).Is(")") && c.HasFunction(callee.Text) && !callee.Is("max", "min"))
}

// changeVariable proposes other variables for the one at i: most readily those that it is
// often written beside, as i is beside j.
func (e *editor) changeVariable(i int) {
	name := e.At(i).Text
	for _, other := range e.visible(e.scalars, i) {
		c := rare
		if e.partners[[2]string{name, other}] {
			c = common
		}
		if other != name && !e.isSize(other) {
			e.replace(i, i, other, c, min(name, other)+" for "+max(name, other))
		}
	}
	if !e.At(i - 1).Is("[") {
		for _, element := range e.elements(i) { // an index for the number at it
			wantsNumber := e.At(i-1).Is("return", "=") || e.isSubgame(i+2, e.OperandEnd(i+2))
			if wantsNumber && strings.HasSuffix(element, "["+name+"]") {
				e.replace(i, i, element, possible, "element")
			}
		}
	}
	e.replace(i, i, "0", rare, "")
}

// changeArray proposes other arrays for the one named at i.
func (e *editor) changeArray(i int) {
	for _, other := range e.visible(e.arrays, i) {
		if other != e.At(i).Text && !e.isDeclaration(i) {
			e.replace(i, i, other, rare, "")
		}
	}
	for _, index := range e.indexesNear(i) { // a line that was copied for the other end
		e.replace(i+2, e.Partner(i+1)-1, index, possible, "")
	}
	// a[i][j] for a[j][i]
	if end := e.Partner(i + 1); e.At(end+1).Is("[") && end > i+2 && e.Partner(end+1) > end+2 {
		last := e.Partner(end + 1)
		e.replace(i+1, last, e.Between(end+1, last)+e.Between(i+1, end), common, "indexes")
	}
}

// indexesNear returns the indexes on the line of token i that are more than one word, such as r - 1.
func (c *code) indexesNear(i int) (indexes []string) {
	first, last := c.LineOf(i)
	for k := first; k <= last; k++ {
		if end := c.Partner(k); c.At(k).Is("[") && end > k+2 && end <= last {
			indexes = append(indexes, c.Between(k+1, end-1))
		}
	}
	return indexes
}

// changeOperation proposes changes around the binary operator at i.
func (e *editor) changeOperation(i int) {
	first := i - 1
	for first > 0 && e.At(first-1).Line == e.At(i).Line && !(e.startsOperand(first) && e.OperandEnd(first) == i-1) {
		first--
	}
	last := e.OperandEnd(i + 1)
	if e.OperandEnd(first) != i-1 || last <= i {
		return
	}
	left, right, operator := e.Between(first, i-1), e.Between(i+1, last), e.At(i)
	if operator.Is("-") && e.At(i+1).Kind != source.Number {
		e.replace(first, last, right+e.Text[e.At(i-1).End():e.At(i+1).Start]+left, common+1, "exchange")
	}
	if e.At(i+1).Kind != source.Number || !operator.Is("+", "-") {
		e.remove(i, last, rare-2, "drop right")
	}
	e.replace(first, i, "", rare-2, "drop left")
	if operator.Is("+", "-") && e.At(last+1).Is("/", "//", "*") { // the parentheses of (sum + margin) / 2
		e.replace(first, last, "("+e.Between(first, last)+")", common, "")
	}
}

// exchangeArguments proposes each two neighbouring arguments of the call that opens at i in
// the other order.
func (e *editor) exchangeArguments(i int) {
	if !e.isSubgame(i-1, e.Partner(i)) || e.isParameter(i) {
		return
	}
	starts := append(e.Split(i+1, e.Partner(i)-1), e.Partner(i)+1)
	for n := 0; n+2 < len(starts); n++ {
		a, b, end := starts[n], starts[n+1], starts[n+2]
		if b-2 >= a && end-2 >= b {
			e.replace(a, end-2, e.Between(b, end-2)+", "+e.Between(a, b-2), common+1, "arguments "+string(rune('0'+n)))
		}
	}
}

// exchangePair proposes the other order for the two names or values around the comma at i, in
// "mine, theirs = ...", "return mine, theirs" and "... = {mine, theirs}".
func (e *editor) exchangePair(i int) {
	first, last := e.LineOf(i)
	if e.IsName(i-1) && e.IsName(i+1) && (e.At(i+2).Is("=", ":=") || e.At(i+2).Closes() && e.At(i+3).Is("=")) {
		e.replace(i-1, i+1, e.At(i+1).Text+", "+e.At(i-1).Text, common, "pair")
	}
	if e.At(last).Is(";") {
		last--
	}
	if open := e.Partner(last); open < i && e.At(open-1).Is("return", "=", "make_pair") {
		first, last = open+1, last-1
	} else if first++; !e.At(first - 1).Is("return") {
		return
	}
	if first < i && i < last && len(e.Split(first, last)) == 2 && e.Split(first, last)[1] == i+1 {
		e.replace(first, last, e.Between(i+1, last)+", "+e.Between(first, i-1), common+1, "pair")
	}
}

// addOwner proposes "self." or "this." before a name that has it elsewhere.
func (e *editor) addOwner(i int) {
	for k := 2; k < len(e.Tokens) && e.IsName(i) && !e.At(i-1).Is(".", "def") && !e.isParameter(i); k++ {
		if e.At(k).Text == e.At(i).Text && e.At(k-1).Is(".") && e.At(k-2).Is("self", "this") {
			e.replace(i, i, e.Between(k-2, k), common, "owner of "+e.At(i).Text)
			return
		}
	}
}

package grid

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// writeRuns writes a list of small values as runs of their marks: "12.3#." is twelve dots, three hashes and a dot.
// It leaves out a last run of zeros.
func writeRuns(marks string, count int, at func(i int) uint8) string {
	var text []byte
	for i := 0; i < count; {
		value, n := at(i), 1
		for i+n < count && at(i+n) == value {
			n++
		}
		if i += n; i == count && value == 0 {
			break
		}
		if n > 1 {
			text = strconv.AppendInt(text, int64(n), 10)
		}
		text = append(text, marks[value])
	}
	return string(text)
}

func readRuns(marks, text string, count int, set func(i int, value uint8)) error {
	i, n := 0, 0
	for _, b := range []byte(text) {
		digit := b >= '0' && b <= '9'
		if digit {
			n = n*10 + int(b-'0')
		}
		if max(n, 1) > count-i {
			return errors.New("has more squares than the map")
		}
		if digit {
			continue
		}
		value := strings.IndexByte(marks, b)
		if value < 0 {
			return fmt.Errorf("has the mark %q, which is not one of %s", b, marks)
		}
		for range max(n, 1) {
			set(i, uint8(value))
			i++
		}
		n = 0
	}
	if n != 0 {
		return errors.New("ends in a count with no mark")
	}
	return nil
}

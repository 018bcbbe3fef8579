package reference

import (
	"io/fs"
	"os"
	"regexp"
	"strings"
	"testing"
)

func TestEveryRulingIsDocumentedAndHasATestNamedForIt(t *testing.T) {
	root := os.DirFS("../../..")
	manual, err := fs.ReadFile(root, "docs/rules.md")
	if err != nil {
		t.Fatal(err)
	}
	tests, number, named := regexp.MustCompile(`(?m)^func Test(\w+)`), regexp.MustCompile(`[RTM]\d+`), map[string]bool{}
	err = fs.WalkDir(root, "core", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, "_test.go") {
			return err
		}
		source, err := fs.ReadFile(root, path)
		for _, test := range tests.FindAllSubmatch(source, -1) {
			for _, n := range number.FindAll(test[1], -1) {
				named[string(n)] = true
			}
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	numbers := []string{"M1", "M2", "M3", "M4", "M5", "M6", "M7"}
	for _, r := range rulings {
		numbers = append(numbers, r[0])
	}
	for _, n := range numbers {
		if listed := strings.Contains(string(manual), n+" "); !listed || !named[n] {
			t.Errorf("%s: in docs/rules.md %v, in the name of a test %v", n, listed, named[n])
		}
	}
}

package main

import (
	"strings"
	"testing"
)

func TestALooseMatchIsListedButNeverExported(t *testing.T) {
	s := newShell(t)
	listed, warning, _ := s.try("list", "creatures", "--search", "gobiln")
	if !strings.Contains(listed, "Goblin") || !strings.Contains(warning, "these are the nearest") {
		t.Errorf("listed %q, with the warning %q", listed, warning)
	}
	s.refuses(`no creature matches "gobiln"`, "export", "creatures", "--search", "gobiln", "-o", s.path("some.csv"))
}

package about_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"guildhall/assets/about"
)

func TestAgreesWithFyneAppToml(t *testing.T) {
	toml, err := os.ReadFile("../../FyneApp.toml")
	if err != nil {
		t.Fatal(err)
	}
	for key, value := range map[string]string{"Name": about.Name, "ID": about.ID, "Version": about.Version} {
		if line := fmt.Sprintf("\n%s = %q", key, value); !strings.Contains(string(toml), line) {
			t.Errorf("FyneApp.toml lacks %s", line)
		}
	}
}

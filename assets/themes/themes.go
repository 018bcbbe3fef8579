// Package themes embeds the stories and tables that missions are drafted from.
package themes

import "embed"

// Files holds common.yaml, and a folder for each setting with its tables.yaml and a file for each theme.
// Package theme describes them.
//
//go:embed common.yaml */*.yaml
var Files embed.FS

GOLANGCI := v2.15.0
LINTER   := bin/tools/golangci-lint-$(GOLANGCI)

.PHONY: build run test lint

build:
	@.ci/packages build
	go build -o bin/ ./cmd/guildhall ./cmd/guild

run: build
	bin/guildhall

test:
	@.ci/packages build test
	go test ./...

lint: $(LINTER)
	@.ci/packages build
	@unformatted=$$(gofmt -l assets cmd core storage ui); [ -z "$$unformatted" ] || { echo "Not formatted: $$unformatted"; exit 1; }
	go vet ./...
	$(LINTER) run ./...

$(LINTER):
	GOBIN=$(abspath bin/tools) go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(GOLANGCI)
	mv bin/tools/golangci-lint $@

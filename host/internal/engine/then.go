package engine

import (
	"fmt"
	"slices"

	"github.com/skephost/skep/host/internal/bundle"
	"github.com/skephost/skep/sdk-wasm/abi"
	"github.com/skephost/skep/sdk-wasm/wire"
)

// checkThen holds an endpoint's `then` to being a query that can read what its commands reply.
func (f *fitting) checkThen(name string, endpoint bundle.Endpoint) {
	if endpoint.Then == "" {
		return
	}
	f.needHandler("the then of "+name, endpoint.Then, abi.KindQuery)
	shapes, _ := f.protocol.shapes() // what cannot be read says nothing
	for _, handler := range endpoint.Handlers() {
		if f.Handlers[handler] == abi.KindQuery {
			f.fault("%s has a then, which follows a command, but %q is a query", name, handler)
		} else if shapes == nil {
			continue
		} else if how := unreadable("the reply", shapes.Replies[handler], shapes.Inputs[endpoint.Then]); how != "" {
			f.fault("the then of %s cannot read what %q replies: %.300s", name, handler, how)
		}
	}
}

// unreadable says why a reader would fail on what is written, or find none of its fields in it. Otherwise it returns "".
func unreadable(path string, written, read wire.Shape) string {
	switch {
	case written.Type == "" || read.Type == "" || written.Type == "integer" && read.Type == "number":
		return ""
	case written.Type != read.Type:
		return fmt.Sprintf("%s is written as %.20s and read as %.20s", path, written.Type, read.Type)
	case written.Elem != nil || len(read.Fields) == 0:
		return ""
	}
	given := fieldsOf(written)
	if !slices.ContainsFunc(read.Fields, func(field wire.Field) bool { _, has := given[field.Key]; return has }) {
		return path + " has none of the fields that are read"
	}
	for _, field := range read.Fields {
		if how := unreadable(fmt.Sprintf("%s's %.40s", path, field.Key), given[field.Key], field.Shape); how != "" {
			return how
		}
	}
	return ""
}

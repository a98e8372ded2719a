// Reads one JSON string of YAML a line, and prints what sigs.k8s.io/yaml makes of each.
package main

import (
	"encoding/json"
	"io"
	"log"
	"os"

	"sigs.k8s.io/yaml"
)

type answer struct {
	JSON  string `json:"json,omitempty"`
	Error string `json:"error,omitempty"`
}

func answerOf(text []byte, err error) answer {
	if err != nil {
		return answer{Error: err.Error()}
	}
	return answer{JSON: string(text)}
}

func into(target any, text string) answer {
	if err := yaml.Unmarshal([]byte(text), target); err != nil {
		return answerOf(nil, err)
	}
	return answerOf(json.Marshal(target))
}

func main() {
	in, out := json.NewDecoder(os.Stdin), json.NewEncoder(os.Stdout)
	for {
		var text string
		if err := in.Decode(&text); err == io.EOF {
			return
		} else if err != nil {
			log.Fatal(err)
		}
		var field struct {
			K string `json:"k"`
		}
		err := out.Encode(map[string]answer{
			"untyped":     answerOf(yaml.YAMLToJSON([]byte(text))),
			"stringMap":   into(&map[string]string{}, text),
			"stringField": into(&field, text),
		})
		if err != nil {
			log.Fatal(err)
		}
	}
}

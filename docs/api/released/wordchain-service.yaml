---
openapi: 3.0.3
components:
  schemas:
    AnalysisRequest:
      type: object
      properties:
        datasetId:
          type: string
        datasetIds:
          type: array
          items:
            type: string
        rule:
          type: string
        options:
          $ref: "#/components/schemas/Options"
        top:
          format: int32
          type: integer
        sample:
          format: int32
          type: integer
        samples:
          format: int32
          type: integer
        seed:
          format: int64
          type: integer
        exclude:
          type: array
          items:
            type: string
        withoutBlocked:
          type: boolean
        firstWord:
          type: string
        parts:
          type: array
          items:
            $ref: "#/components/schemas/Part"
        seconds:
          format: double
          type: number
    AnalysisResult:
      type: object
      properties:
        rule:
          type: string
        words:
          format: int32
          type: integer
        graph:
          $ref: "#/components/schemas/GraphFigures"
        units:
          $ref: "#/components/schemas/Units"
        games:
          $ref: "#/components/schemas/Games"
        longest:
          $ref: "#/components/schemas/Longest"
        outcomes:
          $ref: "#/components/schemas/Outcomes"
        strategies:
          $ref: "#/components/schemas/Strategies"
        samples:
          type: array
          items:
            $ref: "#/components/schemas/Sample"
    ChainDrawing:
      type: object
      properties:
        nodes:
          type: array
          items:
            $ref: "#/components/schemas/Node"
        edges:
          type: array
          items:
            $ref: "#/components/schemas/Edge"
        truncated:
          type: boolean
        cutBy:
          type: string
        limits:
          $ref: "#/components/schemas/Limits"
    ChainOutcome:
      enum:
      - win
      - lose
      - unknown
      type: string
    Component:
      type: object
      properties:
        number:
          format: int32
          type: integer
        words:
          format: int32
          type: integer
        units:
          type: array
          items:
            type: string
    DeadLettered:
      type: object
      properties:
        id:
          type: string
        service:
          type: string
        topic:
          type: string
        partition:
          format: int32
          type: integer
        offset:
          format: int64
          type: integer
        recordKey:
          type: string
        reason:
          type: string
        receivedAt:
          $ref: "#/components/schemas/Instant"
        valueBytes:
          format: int32
          type: integer
        valueBase64:
          type: string
    Edge:
      type: object
      properties:
        source:
          format: int32
          type: integer
        target:
          format: int32
          type: integer
        words:
          format: int32
          type: integer
    Ending:
      enum:
      - noWordLeft
      - losingWord
      type: string
    Game:
      type: object
      properties:
        id:
          type: string
        status:
          $ref: "#/components/schemas/GameStatus"
        words:
          type: array
          items:
            type: string
        turn:
          format: int32
          type: integer
        heads:
          type: array
          items:
            type: string
        winner:
          $ref: "#/components/schemas/Winner"
        ending:
          $ref: "#/components/schemas/Ending"
        botOutcome:
          $ref: "#/components/schemas/ChainOutcome"
        proven:
          type: boolean
        datasetId:
          type: string
        datasetIds:
          type: array
          items:
            type: string
        rule:
          type: string
        options:
          $ref: "#/components/schemas/Options"
        bot:
          $ref: "#/components/schemas/Opponent"
        botOpens:
          type: boolean
        seed:
          format: int64
          type: integer
        expiresAt:
          $ref: "#/components/schemas/Instant"
    GameRequest:
      type: object
      properties:
        datasetId:
          type: string
        datasetIds:
          type: array
          items:
            type: string
        rule:
          type: string
        options:
          $ref: "#/components/schemas/Options"
        bot:
          $ref: "#/components/schemas/Opponent"
        botOpens:
          type: boolean
        seed:
          format: int64
          type: integer
    GameStatus:
      enum:
      - playing
      - over
      type: string
    Games:
      type: object
      properties:
        exact:
          type: boolean
        reason:
          type: string
        total:
          type: string
        endingOnDeadEnd:
          type: string
        byLength:
          type: object
          additionalProperties:
            type: string
        meanLength:
          format: double
          type: number
        sd:
          format: double
          type: number
        skewness:
          format: double
          type: number
        excessKurtosis:
          format: double
          type: number
        randomPlay:
          $ref: "#/components/schemas/Simulated"
    GraphFigures:
      type: object
      properties:
        words:
          format: int32
          type: integer
        edges:
          format: int64
          type: integer
        isolated:
          format: int32
          type: integer
        deadEnds:
          format: int32
          type: integer
        oneMoveWins:
          format: int32
          type: integer
        components:
          format: int32
          type: integer
        largestComponent:
          format: int32
          type: integer
    Hint:
      type: object
      properties:
        words:
          type: array
          items:
            type: string
        goal:
          type: string
        proven:
          type: boolean
    Instant:
      format: date-time
      type: string
      example: 2022-03-10T16:15:50Z
    JobAnalysisRequestAnalysisResult:
      type: object
      properties:
        id:
          type: string
        status:
          $ref: "#/components/schemas/JobStatus"
        progress:
          format: double
          type: number
        note:
          type: string
        step:
          type: string
        request:
          $ref: "#/components/schemas/AnalysisRequest"
        result:
          $ref: "#/components/schemas/AnalysisResult"
        error:
          $ref: "#/components/schemas/ProblemBody"
        createdAt:
          $ref: "#/components/schemas/Instant"
        startedAt:
          $ref: "#/components/schemas/Instant"
        finishedAt:
          $ref: "#/components/schemas/Instant"
    JobStatus:
      enum:
      - queued
      - running
      - succeeded
      - failed
      - cancelled
      type: string
    Limits:
      type: object
      properties:
        nodes:
          format: int32
          type: integer
        edges:
          format: int32
          type: integer
    LongVowel:
      enum:
      - skip
      - vowel
      type: string
    Longest:
      type: object
      properties:
        length:
          format: int32
          type: integer
        proven:
          type: boolean
        upperBound:
          format: int32
          type: integer
    Move:
      type: object
      properties:
        word:
          type: string
        turn:
          format: int32
          type: integer
    Node:
      type: object
      properties:
        id:
          format: int32
          type: integer
        label:
          type: string
        end:
          type: boolean
        used:
          type: array
          items:
            type: string
    Opponent:
      enum:
      - cooperative
      - easy
      - perfect
      - none
      type: string
    Options:
      type: object
      properties:
        backwards:
          type: boolean
        minLength:
          format: int32
          type: integer
        substitutions:
          type: object
          additionalProperties:
            type: array
            items:
              type: string
        smallKana:
          $ref: "#/components/schemas/SmallKana"
        longVowel:
          $ref: "#/components/schemas/LongVowel"
        voicing:
          $ref: "#/components/schemas/Voicing"
    Outcomes:
      type: object
      properties:
        win:
          format: int32
          type: integer
        lose:
          format: int32
          type: integer
        unknown:
          format: int32
          type: integer
        winningOpenings:
          format: int32
          type: integer
        losingOpenings:
          format: int32
          type: integer
        unknownOpenings:
          format: int32
          type: integer
    PageComponent:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Component"
        next:
          type: string
    PageDeadLettered:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/DeadLettered"
        next:
          type: string
    PageJobAnalysisRequestAnalysisResult:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/JobAnalysisRequestAnalysisResult"
        next:
          type: string
    PageRule:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Rule"
        next:
          type: string
    PageUnitRow:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/UnitRow"
        next:
          type: string
    PageWordRow:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/WordRow"
        next:
          type: string
    Part:
      enum:
      - graph
      - units
      - longest
      - strategies
      - games
      - outcomes
      type: string
    Permissions:
      type: object
      properties:
        role:
          $ref: "#/components/schemas/Role"
        datasetIds:
          type: array
          items:
            type: string
        open:
          type: boolean
    ProblemBody:
      type: object
      properties:
        type:
          type: string
        title:
          type: string
        status:
          format: int32
          type: integer
        detail:
          type: string
    Role:
      enum:
      - player
      - author
      - service
      type: string
    Rule:
      type: object
      properties:
        id:
          type: string
        description:
          type: string
        script:
          type: string
        languages:
          type: array
          items:
            type: string
        soundChanges:
          type: array
          items:
            $ref: "#/components/schemas/SoundChange"
        skippedEndings:
          type: array
          items:
            type: string
        losingTails:
          type: array
          items:
            type: string
        options:
          $ref: "#/components/schemas/Options"
    Sample:
      type: object
      properties:
        seed:
          format: int64
          type: integer
        graph:
          $ref: "#/components/schemas/GraphFigures"
        games:
          $ref: "#/components/schemas/Games"
    Simulated:
      type: object
      properties:
        games:
          format: int32
          type: integer
        meanLength:
          format: double
          type: number
        standardError:
          format: double
          type: number
        sd:
          format: double
          type: number
        skewness:
          format: double
          type: number
        byLength:
          type: object
          additionalProperties:
            format: double
            type: number
    SmallKana:
      enum:
      - large
      - skip
      - join
      type: string
    SoundChange:
      type: object
      properties:
        from:
          format: char
          type: string
        to:
          format: char
          type: string
        before:
          type: string
    Strategies:
      type: object
      properties:
        chance:
          $ref: "#/components/schemas/Simulated"
        attractiveness:
          $ref: "#/components/schemas/Simulated"
        lookAhead:
          $ref: "#/components/schemas/Simulated"
        cooperative:
          $ref: "#/components/schemas/Simulated"
    UnitRow:
      type: object
      properties:
        unit:
          type: string
        anywhere:
          format: int32
          type: integer
        first:
          format: int32
          type: integer
        last:
          format: int32
          type: integer
        firstOrLast:
          format: int32
          type: integer
        attractiveness:
          format: double
          type: number
        outcome:
          $ref: "#/components/schemas/ChainOutcome"
        winningReply:
          type: string
    Units:
      type: object
      properties:
        count:
          format: int32
          type: integer
        heads:
          format: int32
          type: integer
        tails:
          format: int32
          type: integer
        mostAttractive:
          type: array
          items:
            type: string
    Voicing:
      enum:
      - keep
      - ignore
      type: string
    Winner:
      enum:
      - player
      - bot
      - first
      - second
      type: string
    WordRow:
      type: object
      properties:
        word:
          type: string
        head:
          type: string
        tail:
          type: string
        successors:
          format: int32
          type: integer
        predecessors:
          format: int32
          type: integer
        attractiveness:
          format: double
          type: number
        lookAhead:
          format: double
          type: number
        outcome:
          $ref: "#/components/schemas/ChainOutcome"
        oneMoveWin:
          type: boolean
        component:
          format: int32
          type: integer
        blocked:
          type: boolean
  responses:
    Problem:
      description: "A refusal (RFC 9457), whose detail names the cause and the remedy"
      content:
        application/problem+json:
          schema:
            type: object
            properties:
              type:
                type: string
              title:
                type: string
              status:
                type: integer
              detail:
                type: string
  securitySchemes:
    bearer:
      type: http
      scheme: bearer
      description: An API key or an OIDC access token
tags:
- name: Access
- name: Chain analyses
- name: Chain rules
- name: Dead letters
- name: Games
paths:
  /v1/caller:
    get:
      summary: Tell what the caller's key or token allows
      tags:
      - Access
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Permissions"
        default:
          $ref: "#/components/responses/Problem"
  /v1/chain-analyses:
    get:
      summary: "List jobs, newest first"
      tags:
      - Chain analyses
      parameters:
      - description: The `next` of the page before
        name: cursor
        in: query
        schema:
          type: string
      - name: datasetId
        in: query
        schema:
          type: string
      - description: "Items on a page: 1 to 1,000, and 100 unless given"
        name: limit
        in: query
        schema:
          format: int32
          type: integer
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PageJobAnalysisRequestAnalysisResult"
            text/csv:
              schema:
                type: string
        default:
          $ref: "#/components/responses/Problem"
    post:
      summary: Analyse the word-chain game of one or more datasets
      tags:
      - Chain analyses
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/AnalysisRequest"
        required: true
      responses:
        "202":
          description: "The job, queued"
        default:
          $ref: "#/components/responses/Problem"
      parameters:
      - name: Idempotency-Key
        in: header
        description: "A repeat with the same key gets the first answer, and does nothing\
          \ more"
        schema:
          type: string
  /v1/chain-analyses/{id}:
    get:
      summary: "Read a job, with its result or the best so far"
      tags:
      - Chain analyses
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/JobAnalysisRequestAnalysisResult"
        default:
          $ref: "#/components/responses/Problem"
  /v1/chain-analyses/{id}/cancel:
    post:
      summary: "Stop a job, keeping its best result so far"
      tags:
      - Chain analyses
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        description: "A repeat with the same key gets the first answer, and does nothing\
          \ more"
        schema:
          type: string
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/JobAnalysisRequestAnalysisResult"
        default:
          $ref: "#/components/responses/Problem"
  /v1/chain-analyses/{id}/components:
    get:
      summary: "List the strongly connected components of two or more words, the largest\
        \ first"
      tags:
      - Chain analyses
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - description: The `next` of the page before
        name: cursor
        in: query
        schema:
          type: string
      - description: "Items on a page: 1 to 1,000, and 100 unless given"
        name: limit
        in: query
        schema:
          format: int32
          type: integer
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PageComponent"
            text/csv:
              schema:
                type: string
        default:
          $ref: "#/components/responses/Problem"
  /v1/chain-analyses/{id}/events:
    get:
      summary: "Stream the job each time it changes, until it ends"
      tags:
      - Chain analyses
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      responses:
        "200":
          description: OK
          content:
            text/event-stream:
              schema:
                type: array
                items:
                  $ref: "#/components/schemas/JobAnalysisRequestAnalysisResult"
        default:
          $ref: "#/components/responses/Problem"
  /v1/chain-analyses/{id}/graph:
    get:
      summary: "Read the relation graph, without its isolated words"
      tags:
      - Chain analyses
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - description: "What a node is: word (the default) or unit"
        name: by
        in: query
        schema:
          type: string
      - description: "json, graphml or dot; unless given, the Accept header decides"
        name: format
        in: query
        schema:
          type: string
      - description: "The most edges: 10,000 unless given"
        name: maxEdges
        in: query
        schema:
          format: int32
          type: integer
      - description: "The most nodes: 1,000 unless given"
        name: maxNodes
        in: query
        schema:
          format: int32
          type: integer
      responses:
        "200":
          description: "The graph, which says whether it was cut"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ChainDrawing"
            application/graphml+xml:
              schema:
                type: string
            text/vnd.graphviz:
              schema:
                type: string
        default:
          $ref: "#/components/responses/Problem"
  /v1/chain-analyses/{id}/longest-chain:
    get:
      summary: "Read the longest chain found, a word a line"
      tags:
      - Chain analyses
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      responses:
        "200":
          description: OK
          content:
            text/plain;charset=UTF-8:
              schema:
                type: string
        default:
          $ref: "#/components/responses/Problem"
  /v1/chain-analyses/{id}/multiway:
    get:
      summary: Read the graph of all games from one word
      tags:
      - Chain analyses
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - description: The most moves to follow after it
        name: depth
        in: query
        schema:
          format: int32
          type: integer
      - description: "json, graphml or dot; unless given, the Accept header decides"
        name: format
        in: query
        schema:
          type: string
      - description: The first word
        required: true
        name: from
        in: query
        schema:
          type: string
      - description: "The most edges: 10,000 unless given"
        name: maxEdges
        in: query
        schema:
          format: int32
          type: integer
      - description: "The most nodes: 1,000 unless given"
        name: maxNodes
        in: query
        schema:
          format: int32
          type: integer
      responses:
        "200":
          description: "The graph, which says whether it was cut"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ChainDrawing"
            application/graphml+xml:
              schema:
                type: string
            text/vnd.graphviz:
              schema:
                type: string
        default:
          $ref: "#/components/responses/Problem"
  /v1/chain-analyses/{id}/units:
    get:
      summary: "List the syllables or letters, the commonest first"
      tags:
      - Chain analyses
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - description: The `next` of the page before
        name: cursor
        in: query
        schema:
          type: string
      - description: "Items on a page: 1 to 1,000, and 100 unless given"
        name: limit
        in: query
        schema:
          format: int32
          type: integer
      - description: "A column's name, with a minus sign before it for falling order"
        name: sort
        in: query
        schema:
          type: string
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PageUnitRow"
            text/csv:
              schema:
                type: string
        default:
          $ref: "#/components/responses/Problem"
  /v1/chain-analyses/{id}/words:
    get:
      summary: "List the words with their scores, in list order"
      tags:
      - Chain analyses
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - description: The `next` of the page before
        name: cursor
        in: query
        schema:
          type: string
      - description: "Items on a page: 1 to 1,000, and 100 unless given"
        name: limit
        in: query
        schema:
          format: int32
          type: integer
      - description: "A column's name, with a minus sign before it for falling order"
        name: sort
        in: query
        schema:
          type: string
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PageWordRow"
            text/csv:
              schema:
                type: string
        default:
          $ref: "#/components/responses/Problem"
  /v1/chain-rules:
    get:
      summary: List the built-in rules
      tags:
      - Chain rules
      parameters:
      - description: The `next` of the page before
        name: cursor
        in: query
        schema:
          type: string
      - description: "Items on a page: 1 to 1,000, and 100 unless given"
        name: limit
        in: query
        schema:
          format: int32
          type: integer
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PageRule"
            text/csv:
              schema:
                type: string
        default:
          $ref: "#/components/responses/Problem"
  /v1/dead-letters/{service}:
    get:
      summary: "List the records that the service could not handle, oldest first"
      tags:
      - Dead letters
      parameters:
      - description: "dataset, design, evaluation or wordchain"
        name: service
        in: path
        required: true
        schema:
          type: string
      - description: The `next` of the page before
        name: cursor
        in: query
        schema:
          type: string
      - description: "Items on a page: 1 to 1,000, and 100 unless given"
        name: limit
        in: query
        schema:
          format: int32
          type: integer
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PageDeadLettered"
            text/csv:
              schema:
                type: string
        default:
          $ref: "#/components/responses/Problem"
  /v1/dead-letters/{service}/{id}:
    delete:
      summary: Discard a dead letter
      tags:
      - Dead letters
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - description: "dataset, design, evaluation or wordchain"
        name: service
        in: path
        required: true
        schema:
          type: string
      responses:
        "204":
          description: No Content
        default:
          $ref: "#/components/responses/Problem"
  /v1/dead-letters/{service}/{id}/replay:
    post:
      summary: "Handle a dead letter again, and remove it if that works"
      tags:
      - Dead letters
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - description: "dataset, design, evaluation or wordchain"
        name: service
        in: path
        required: true
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        description: "A repeat with the same key gets the first answer, and does nothing\
          \ more"
        schema:
          type: string
      responses:
        "204":
          description: Handled
        default:
          $ref: "#/components/responses/Problem"
  /v1/games:
    post:
      summary: Start a game
      tags:
      - Games
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/GameRequest"
        required: true
      responses:
        "201":
          description: The game
        default:
          $ref: "#/components/responses/Problem"
      parameters:
      - name: Idempotency-Key
        in: header
        description: "A repeat with the same key gets the first answer, and does nothing\
          \ more"
        schema:
          type: string
  /v1/games/{id}:
    get:
      summary: Read a game
      tags:
      - Games
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Game"
        default:
          $ref: "#/components/responses/Problem"
  /v1/games/{id}/hint:
    get:
      summary: Get good next words
      tags:
      - Games
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - description: "continue or win; unless given, win against the easy and perfect\
          \ bots"
        name: goal
        in: query
        schema:
          type: string
      - description: "The most words: 1 to 20, and 3 unless given"
        name: limit
        in: query
        schema:
          format: int32
          type: integer
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Hint"
        default:
          $ref: "#/components/responses/Problem"
  /v1/games/{id}/moves:
    post:
      summary: "Play a word, and get the game with the bot's reply"
      tags:
      - Games
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        description: "A repeat with the same key gets the first answer, and does nothing\
          \ more"
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Move"
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Game"
        default:
          $ref: "#/components/responses/Problem"
security:
- bearer: []
info:
  title: Letterworks wordchain-service
  version: "1"

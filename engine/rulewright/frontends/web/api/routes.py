"""The API's paths. A plain function runs on a thread; an `async` one waits for a worker process."""

import asyncio
from collections.abc import Awaitable, Collection
from typing import Annotated, Any

from fastapi import APIRouter, Depends, FastAPI, Path, Query, Request
from starlette.concurrency import run_in_threadpool
from starlette.middleware.cors import CORSMiddleware

import rulewright
from rulewright import Ruleset, RulewrightError
from rulewright.frontends.web import jobs
from rulewright.frontends.web.api import answers, bodies
from rulewright.frontends.web.api.failures import BodyLimit, Reply, answer_failures
from rulewright.frontends.web.shelf import LIMITS, NotFound, Recipe, Shelf
from rulewright.frontends.web.workers import Workers

router = APIRouter(
    prefix="/api",
    responses={"4XX": {"model": answers.Failure, "description": "A fault in the request or the rules."}},
)


def make_api(shelf: Shelf, workers: Workers, origins: Collection[str]) -> FastAPI:
    app = FastAPI(
        title="Rulewright",
        version=rulewright.__version__,
        summary="Roll a tabletop game's tables and rules, and get their exact odds.",
        # FastAPI's own pages of documentation load their scripts from the internet.
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        generate_unique_id_function=lambda route: route.name,
    )
    app.state.shelf, app.state.workers = shelf, workers
    app.include_router(router)
    answer_failures(app)
    app.add_middleware(BodyLimit)
    app.add_middleware(
        CORSMiddleware, allow_origins=list(origins), allow_methods=["GET", "POST"], allow_private_network=True
    )
    return app


class _Context:
    def __init__(self, request: Request) -> None:
        self.request = request
        self.shelf: Shelf = request.app.state.shelf
        self.workers: Workers = request.app.state.workers

    def rules(self, recipe: Recipe, name: str | None = None) -> Ruleset:
        """A name in the path that the rules lack is a 404, as an unknown id is."""
        rules = self.shelf.load(recipe)
        if name is not None:
            try:
                rules.describe(name)
            except RulewrightError as error:
                raise NotFound.from_problems(error.problems) from None
        return rules

    async def reply(self, job: Awaitable[Any]) -> Reply:
        """The job is stopped if its caller hangs up, so that it keeps no worker from others."""
        work, hung_up = asyncio.ensure_future(job), asyncio.ensure_future(self._hang_up())
        try:
            done, _ = await asyncio.wait((work, hung_up), return_when=asyncio.FIRST_COMPLETED)
        finally:
            work.cancel()
            hung_up.cancel()
        if work not in done:
            raise RulewrightError("the caller hung up")
        return Reply(work.result())

    async def _hang_up(self) -> None:
        while (await self.request.receive())["type"] != "http.disconnect":
            pass


async def _context(request: Request) -> _Context:
    return _Context(request)


Context = Annotated[_Context, Depends(_context)]


def _known_id(
    context: Context, id: Annotated[str, Path(description="As listed.", examples=["circus-maximus"])]
) -> str:
    return context.shelf.find(id)


Id = Annotated[str, Depends(_known_id)]
Name = Annotated[str, Path(description="A table or rule.", examples=["javelin_attack"])]
BuildName = Annotated[str, Path(description="A build.", examples=["chariot_build"])]
Lang = Annotated[str | None, Query(description="The language of the rules' text.", examples=["es"])]
HouseRules = Annotated[list[str], Query(default_factory=list, max_length=20, description="Ids, in order.")]
Chances = Annotated[bool, Query(description="Whether to work out each row's chance.")]


@router.get("/rulesets", response_model=answers.Listing)
def list_rulesets(context: Context) -> Reply:
    """The bundled rulesets, and then those in the server's folder."""
    return Reply({"rulesets": [_listed(context.shelf, id) for id in context.shelf.ids()]})


def _listed(shelf: Shelf, id: str) -> dict[str, Any]:
    entry = {"id": id, "title": id, "extends": [], "bundled": id in shelf.bundled}
    try:
        described = shelf.load(Recipe(id)).describe()
    except RulewrightError as error:
        return {**entry, **error.to_json()}
    return {**entry, "title": described["title"], "extends": described["rulesets"][:-1]}


@router.get("/rulesets/{id}", response_model=answers.Description)
async def describe(
    context: Context, id: Id, house_rules: HouseRules, lang: Lang = None, chances: Chances = True
) -> Reply:
    """Every definition: enough to print the rules or to draw a form for any of them."""
    return await _described(context, Recipe(id, tuple(house_rules)), None, lang, chances)


@router.get("/rulesets/{id}/show/{name}", response_model=answers.Definition)
async def describe_one(
    context: Context, id: Id, name: Name, house_rules: HouseRules, lang: Lang = None, chances: Chances = True
) -> Reply:
    """One table, rule, sheet, build or constant."""
    return await _described(context, Recipe(id, tuple(house_rules)), name, lang, chances)


async def _described(
    context: _Context, recipe: Recipe, name: str | None, lang: str | None, chances: bool
) -> Reply:
    rules = await run_in_threadpool(context.rules, recipe, name)
    if chances:
        return await context.reply(
            context.workers.checks.run(jobs.describe, context.shelf, recipe, name, lang)
        )
    return Reply(await run_in_threadpool(rules.describe, name, lang=lang))


@router.post("/roll", response_model=answers.Result)
def roll(body: bodies.Roll) -> Reply:
    """Roll a dice expression."""
    result = rulewright.roll(body.expression, body.inputs, seed=body.seed, dice=body.dice, limits=LIMITS)
    return Reply(result.to_json())


@router.post("/odds", response_model=answers.Chances)
async def expression_odds(context: Context, body: bodies.ExpressionOdds) -> Reply:
    """The exact odds of a dice expression."""
    job = context.workers.odds.run(jobs.expression_odds, body.expression, body.inputs, **body.effort())
    return await context.reply(job)


@router.post("/check", response_model=answers.Report)
async def check_text(context: Context, body: bodies.Text) -> Reply:
    """Find every fault in a ruleset or house rule that is given as text."""
    return await context.reply(context.workers.checks.run(jobs.check, context.shelf, Recipe(body.document())))


@router.post("/rulesets/{id}/run/{name}", response_model=answers.Result)
def run(context: Context, id: Id, name: Name, body: bodies.Run | None = None) -> Reply:
    """Run a table or rule to its end. A question with no answer takes its default."""
    body = body or bodies.Run()
    result = context.rules(body.recipe(id), name).run(
        name, body.inputs, answers=body.answers, seed=body.seed, dice=body.dice, lang=body.lang
    )
    return Reply(result.to_json())


@router.post("/rulesets/{id}/start/{name}", response_model=answers.Pause | answers.Result)
def start(context: Context, id: Id, name: Name, body: bodies.Start | None = None) -> Reply:
    """Run a table or rule until it ends, or pauses at a question that has no answer."""
    body = body or bodies.Start()
    step = context.rules(body.recipe(id), name).start(
        name,
        body.inputs,
        answers=body.answers,
        seed=body.seed,
        dice=body.dice,
        lang=body.lang,
        ask_dice=body.ask_dice,
    )
    return Reply(step.to_json())


@router.post("/rulesets/{id}/resume", response_model=answers.Pause | answers.Result)
def resume(context: Context, id: Id, body: bodies.Resume) -> Reply:
    """Answer a pause. Give the same `house_rules` and `constants` as at the start."""
    step = context.rules(body.recipe(id)).resume(body.state, body.answer, seed=body.seed, dice=body.dice)
    return Reply(step.to_json())


@router.post("/rulesets/{id}/build/{name}", response_model=answers.Bill)
def build(context: Context, id: Id, name: BuildName, body: bodies.Build | None = None) -> Reply:
    """Price a point-buy build. One that breaks a limit is a 200 whose `legal` is false."""
    body = body or bodies.Build()
    return Reply(context.rules(body.recipe(id), name).build(name, body.inputs, lang=body.lang).to_json())


@router.post("/rulesets/{id}/odds/{name}", response_model=answers.Chances)
async def odds(context: Context, id: Id, name: Name, body: bodies.Odds | None = None) -> Reply:
    """The exact odds of a table's rows, of a rule's result, or `of` an expression about how it ends."""
    body = body or bodies.Odds()
    recipe = body.recipe(id)
    await run_in_threadpool(context.rules, recipe, name)
    job = context.workers.odds.run(
        jobs.odds, context.shelf, recipe, name, body.inputs, of=body.of, answers=body.answers, **body.effort()
    )
    return await context.reply(job)


@router.post("/rulesets/{id}/diff", response_model=answers.Comparison)
async def diff(context: Context, id: Id, body: bodies.Diff) -> Reply:
    """What a house rule changes, with the odds before and after of all that it reaches."""
    return await _compared(context, id, None, body)


@router.post("/rulesets/{id}/diff/{name}", response_model=answers.Comparison)
async def diff_one(context: Context, id: Id, name: Name, body: bodies.Diff) -> Reply:
    """What a house rule changes, with the odds before and after of one table or rule."""
    await run_in_threadpool(context.rules, body.after(id), name)
    return await _compared(context, id, name, body)


async def _compared(context: _Context, id: str, name: str | None, body: bodies.Diff) -> Reply:
    job = context.workers.odds.run(
        jobs.diff,
        context.shelf,
        body.before(id),
        body.after(id),
        name,
        body.inputs,
        of=body.of,
        answers=body.answers,
        **body.effort(),
    )
    return await context.reply(job)


@router.post("/rulesets/{id}/check", response_model=answers.Report)
async def check(context: Context, id: Id, body: bodies.Rules | None = None) -> Reply:
    """Find every fault, and run the examples. Faults that it finds are a 200 whose `ok` is false."""
    recipe = (body or bodies.Rules()).recipe(id)
    return await context.reply(context.workers.checks.run(jobs.check, context.shelf, recipe))

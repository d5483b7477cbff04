import type { JSX } from "preact";
import { fill } from "../../text/fill.ts";
import type { ScreenProps } from "../contract.ts";
import { defineScreen } from "../kit.ts";
import { NoticeForm } from "../notice-form.tsx";
import { type RatingStrings, strings } from "./strings.ts";
import css from "./styles.css?inline";

function Rating(props: ScreenProps<RatingStrings>): JSX.Element {
  const { chat, strings } = props;
  const send = (fields: FormData) =>
    chat.rateService({ score: Number(fields.get("score")), comment: `${fields.get("comment")}` });

  return (
    <NoticeForm {...props} label={strings.sendRating} send={send}>
      <fieldset class="scores">
        <legend>
          <b>{strings.ratingTitle}</b>
        </legend>
        <div>
          {[1, 2, 3, 4, 5].map((score) => (
            <label>
              <input
                type="radio"
                name="score"
                value={score}
                aria-label={fill(strings.score, score)}
                required
              />
              {score}
            </label>
          ))}
        </div>
        <p>
          <span>{strings.worstScore}</span>
          <span>{strings.bestScore}</span>
        </p>
      </fieldset>
      <label>
        {strings.ratingComment}
        <textarea name="comment" rows={2} maxLength={1000} />
      </label>
    </NoticeForm>
  );
}

export const screen = defineScreen({ View: Rating, css, strings });

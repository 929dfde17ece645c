// Names that denote a credential when their value is a long random word, although they contain no keyword.
import { splitWords } from "./keywords.ts";

/** `login`, and vendors whose keys have no prefix. Code hosts are omitted, because a commit hash may follow them. */
export const CREDENTIAL_OWNERS =
  splitWords(`login ai21 airtable algolia alphavantage amplitude anthropic assemblyai
  azureopenai bugsnag clarifai cloudflare cohere datadog deepgram deepinfra deepl deepseek elevenlabs etherscan fastly
  finnhub fireworks gemini heroku infura mailchimp mailgun mistral mixpanel newrelic newsapi openai openweather
  openweathermap pagerduty pexels pinecone postmark rapidapi rollbar sendgrid serpapi serper snyk sonar sonarqube
  together togetherai twilio unsplash vercel voyage wandb weaviate zendesk`);
